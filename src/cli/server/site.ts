import type { Readable } from 'node:stream';
import type { RequestHandler } from 'express';
import sirv from 'sirv';

const HIDDEN_FILE = /(\/|\\|%5c)(\.|%2e)/i;

/** Serves the files of one folder, and nothing else. */
export function serveSite(folder: string): RequestHandler {
  const files = sirv(folder, {
    // Looks on disk for each request, so that a new build needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.includes('/immutable/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });

  return (request, response, next) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.set('Allow', 'GET, HEAD').sendStatus(405);
    } else if (HIDDEN_FILE.test(request.path)) {
      response.sendStatus(404);
    } else {
      // sirv throws on a backward range, and leaves its file open when a download is broken off.
      delete request.headers.range;
      response.once('pipe', (file: Readable) => {
        file.once('error', () => response.destroy());
        response.once('close', () => file.destroy());
      });
      files(request, response, next);
    }
  };
}
