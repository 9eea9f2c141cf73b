import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { m } from '$lib/paraglide/messages';
import { unreadable } from '../input';
import { UsageError } from '../usage';

export interface CertificateFiles {
  cert: string;
  key: string;
}

export interface Certificate {
  pem: { cert: string; key: string };
  /** The host names that it is good for, without wildcards. */
  names: string[];
  expires: Date;
}

function readPem(file: string): string {
  try {
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  } catch (error) {
    throw unreadable(file, error);
  }
}

function attempt<Result>(read: () => Result, complaint: (cause: string) => string): Result {
  try {
    return read();
  } catch (error) {
    throw new UsageError(complaint((error as NodeJS.ErrnoException).code ?? ''));
  }
}

/** Throws a `UsageError` that names the file at fault. */
export function readCertificate(files: CertificateFiles): Certificate {
  const pem = { cert: readPem(files.cert), key: readPem(files.key) };
  const leaf = attempt(
    () => new X509Certificate(pem.cert),
    () => m.serve_not_a_certificate({ file: files.cert }),
  );
  if (pem.key.includes('ENCRYPTED')) throw new UsageError(m.serve_key_locked({ file: files.key }));
  const key = attempt(
    () => createPrivateKey(pem.key),
    () => m.serve_not_a_key({ file: files.key }),
  );
  if (!leaf.checkPrivateKey(key)) throw new UsageError(m.serve_key_mismatch(files));
  attempt(
    () => createSecureContext(pem),
    (cause) => m.serve_certificate_refused({ file: files.cert, cause }),
  );
  const names = [...(leaf.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, name]) => name);
  return { pem, names, expires: new Date(leaf.validTo) };
}
