import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Request, RequestHandler } from 'express';
import sirv from 'sirv';

const HIDDEN_FILE = /(\/|\\|%5c)(\.|%2e)/i;

/** A chat app's crawler wants the picture's whole address. Only the caller's own copy is changed by what it claims. */
function withPreviewAddress(page: string, request: Request): string {
  const host = request.get('Host') ?? '';
  if (!/^[\w.:[\]-]+$/.test(host)) return page;
  const isSecure = request.secure || request.get('X-Forwarded-Proto')?.startsWith('https');
  return page.replace('"./preview.jpg"', `"${isSecure ? 'https' : 'http'}://${host}/preview.jpg"`);
}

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
    } else if (request.path === '/') {
      readFile(join(folder, 'index.html'), 'utf8').then(
        (page) => response.set('Cache-Control', 'no-cache').type('html').send(withPreviewAddress(page, request)),
        () => next(),
      );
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
