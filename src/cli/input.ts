import { createReadStream } from 'node:fs';
import { m } from '$lib/paraglide/messages';
import { decoderFor } from '$lib/records/file-text';
import { UsageError } from './usage';

/** The system's error on reading a file, in the user's words. */
export function unreadable(file: string, error: unknown): UsageError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new UsageError(m.cli_no_file({ file }));
  return new UsageError(code === 'EISDIR' ? m.cli_is_folder({ file }) : m.cli_unreadable({ file, cause: code ?? '' }));
}

/** The text of a file, or of standard input for `-`, as it arrives. */
export async function* readText(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      decoder ??= decoderFor(chunk);
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw unreadable(file, error);
  }
}
