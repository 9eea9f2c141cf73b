import { createReadStream } from 'node:fs';
import { m } from '$lib/paraglide/messages';
import { UsageError } from './usage';

function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder('utf-16le');
  return new TextDecoder(start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8');
}

/** The system's error on reading a file, in the user's words. */
export function unreadable(file: string, error: unknown): UsageError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return new UsageError(m.cli_no_file({ file }));
  return new UsageError(code === 'EISDIR' ? m.cli_is_folder({ file }) : m.cli_unreadable({ file, cause: code ?? '' }));
}

/** The text of a file, or of standard input for `-`, as it arrives. UTF-8, or UTF-16 with a BOM. */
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
