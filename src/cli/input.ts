import { createReadStream } from 'node:fs';
import { m } from '$lib/paraglide/messages';
import { UsageError } from './usage';

function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder('utf-16le');
  return new TextDecoder(start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8');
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
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new UsageError(m.cli_no_file({ file }));
    throw new UsageError(code === 'EISDIR' ? m.cli_is_folder({ file }) : m.cli_unreadable({ file, cause: code ?? '' }));
  }
}
