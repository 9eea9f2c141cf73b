import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { deck } from './deck';

const folder = mkdtempSync(join(tmpdir(), 'deck-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function run(args: string[], list?: string | Buffer) {
  const [out, errors] = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const file = join(folder, 'list.txt');
  if (list !== undefined) writeFileSync(file, list);
  try {
    const code = await deck(list === undefined ? args : [...args, file]);
    return { code, out: out.mock.calls.join('\n'), errors: errors.mock.calls.join('\n') };
  } finally {
    vi.restoreAllMocks();
  }
}

describe('pocket-table deck', () => {
  it('prints a typed list in normal form, also from UTF-16', async () => {
    const typed = '\uFEFFTraps:\r\nhush\r\n잿불 고룡 x2\r\nHUSH\r\n';
    for (const list of [typed, Buffer.from(typed, 'utf16le')]) {
      expect(await run([], list)).toEqual({ code: 0, out: '2 Cinder Wyrm\n2 Hush', errors: '' });
    }
  });

  it('names a line that it cannot read, with the nearest card, and prints the rest', async () => {
    expect(await run([], '2 Hush\n3 Sunmain')).toEqual({
      code: 1,
      out: '2 Hush',
      errors: 'Line 2: “3 Sunmain” names no card. The nearest is Sunmane.',
    });
  });

  it('leaves out a side deck with a note, and no complaint', async () => {
    expect(await run([], '3 Razorfin\nSide deck:\n2 Hush')).toEqual({
      code: 0,
      out: '3 Razorfin',
      errors: 'Line 3: “2 Hush” is left out: a side or extra deck gives only its fusion monsters.',
    });
  });

  it.each([[[]], [['speed-reef']], [['classic-comet']], [['--rules', 'classic']]])(
    'prints a starter (%j) that reads back the same',
    async (args) => {
      const starter = await run(['--starter', ...args]);
      const preset = args.at(-1)?.split('-')[0] ?? 'basic';
      expect(await run(['--rules', preset], starter.out)).toEqual(starter);
    },
  );

  it('says what makes a deck illegal under the rules named', async () => {
    const { code, errors } = await run(['--rules', 'speed'], '2 Rockslide');
    expect([code, errors]).toEqual([
      1,
      'A deck needs at least 20 cards; this one has 2.\nRockslide: at most 1 in a deck, not 2.',
    ]);
  });

  it('refuses a list over 100 kB and an unknown starter', async () => {
    await expect(run([], '1 Hush\n'.repeat(20_000))).rejects.toThrow('over 100 kB');
    await expect(run(['--starter', 'nope'])).rejects.toThrow('basic-ember');
  });
});
