import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCases } from '../../../tests/suites/cases';
import { replay } from './replay';

const [RECORD] = readCases('mighty-nts');
const SYMBOLS: Record<string, string> = { S: '♠️', D: '♦', H: '♡', C: '♣' };

function retyped(change: (text: string) => string) {
  return { ...RECORD, hands: RECORD.hands.map(change), kitty: change(RECORD.kitty), moves: RECORD.moves.map(change) };
}

async function endOf(record: unknown) {
  const replayed = await replay(record);
  return replayed.ok ? replayed.value.state : replayed;
}

describe('a record as people type it', () => {
  it.each<[string, (text: string) => string]>([
    ['in lower case', (text) => text.toLowerCase()],
    ['with 10 for T', (text) => text.replace(/([SDHC])T/g, '$110')],
    ['with suit symbols', (text) => text.replace(/\b[SDHC](?=[2-9TJQKA]?\b)/g, (suit) => SYMBOLS[suit])],
    ['with the rank first', (text) => text.replace(/\b([SDHC])([2-9TJQKA])\b/g, '$2$1')],
    [
      'in full-width letters and digits',
      (text) => text.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
    ],
    ['with stray spaces', (text) => ` ${text.replaceAll(' ', ' \t')} `],
  ])('reads the same %s', async (_, change) => {
    expect(retyped(change)).not.toEqual(RECORD);
    expect(await endOf(retyped(change))).toEqual(await endOf(RECORD));
  });

  it('takes the names of game and rules in any case', async () => {
    expect(await endOf({ ...RECORD, game: 'Mighty', rules: ' NTS' })).toMatchObject({ phase: 'over' });
  });
});

describe('a malformed record', () => {
  it.each([
    [{ dealer: 5 }, { key: 'problem_malformed', values: { field: 'dealer' } }],
    [{ moves: ['pass', 3] }, { key: 'problem_malformed', values: { field: 'moves.1' } }],
    [{ rules: { lowestBid: 9 } }, { key: 'problem_house_lowest_bid', values: { least: 11, most: 17 } }],
    [{ rules: { lowestBid: 18 } }, { key: 'problem_malformed', values: { field: 'rules.lowestBid' } }],
    [{ rules: 'constructor' }, { key: 'problem_unknown_preset' }],
    [{ game: '__proto__' }, { key: 'problem_unknown_game' }],
    [{ version: 2 }, { key: 'problem_newer_record' }],
    [{ kitty: 'DT DA' }, { key: 'problem_mighty_pile_size', values: { field: 'kitty', count: 2 } }],
    [{ kitty: 'DT DA SJ' }, { key: 'problem_mighty_dealt_twice', values: { card: 'SJ' } }],
  ])('names the cause of %j', async (change, problem) => {
    expect(await replay({ ...RECORD, ...change })).toMatchObject({ ok: false, problem });
  });

  it('is refused, never thrown at, whatever stands in a field', async () => {
    const field = fc.constantFrom('game', 'hands', 'kitty');
    await fc.assert(
      fc.asyncProperty(field, fc.jsonValue(), async (name, value) => !(await replay({ ...RECORD, [name]: value })).ok),
    );
    await fc.assert(fc.asyncProperty(fc.jsonValue(), async (value) => !(await replay(value)).ok));
  });

  it('is stopped at any text that is no move', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
        expect(await replay({ ...RECORD, moves: ['redeal', `${text}?`] })).toMatchObject({ ok: false, at: 1 });
      }),
    );
  });
});
