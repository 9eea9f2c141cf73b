import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { readCases, sortSteps } from './suites/cases';

// These run the built command, so `npm run build` comes first.
const BIN = 'bin/pocket-table.js';
const ENGLISH = { ...process.env, LC_ALL: 'C' };
const [RECORD] = readCases('mighty-nts');
const line = (moves: string[]) => `${JSON.stringify({ ...RECORD, moves })}\n`;

function run(args: string, input: string | Buffer = '', env = ENGLISH) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.split(' ')], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return {
    status,
    stdout,
    stderr,
    answers: () =>
      stdout
        .trim()
        .split('\n')
        .map((text) => JSON.parse(text)),
  };
}

describe('pocket-table check', () => {
  const names = readdirSync('tests/cases')
    .filter((name) => name.endsWith('.jsonl') && !/^(deck-lists|expert-conduct|expert-doubts)\./.test(name))
    .map((name) => name.replace('.jsonl', ''));

  it.each(names)('answers every case of %s', (name) => {
    const result = run(`check --json --trace tests/cases/${name}.jsonl`);
    const answers = result.answers();
    readCases(name).forEach(({ about, expect: { steps, ...expected } }, index) => {
      expect(answers[index], about).toMatchObject(expected);
      expect(answers[index].at, about).toBe(expected.at);
      if (steps) expect(sortSteps(answers[index].steps), about).toEqual(sortSteps(steps));
    });
    expect(result.status).toBe(name === 'illegal' ? 1 : 0);
  });

  it('names the line, the move and the cause, and goes on to the next record', () => {
    expect(run('check -', `\n${line(['redeal', 'bid H 13'])}${line(RECORD.moves)}`)).toMatchObject({
      status: 1,
      stdout: `line 2, move 2 (index 1) “bid H 13”: After a redeal, you may only run or pass.\nline 3: over; scores: ${RECORD.expect.scores.join(' ')}\n`,
      stderr: '',
    });
  });

  it('scores a hand with real cards, and names what is impossible in one', () => {
    const played = { declarer: 2, contract: 'S 14', friend: 4, points: 15, out: [] };
    const records = [played, { ...played, points: 21 }].map((one) => ({
      game: 'mighty',
      rules: 'standard',
      played: one,
    }));
    const { status, stdout } = run('check -', records.map((record) => JSON.stringify(record)).join('\n'));
    expect([status, stdout]).toEqual([
      1,
      'line 1: over; scores: -3 -3 6 -3 3\nline 2: points is 21, but must be from 0 to 20.\n',
    ]);
    expect(run('check --json -', JSON.stringify(records[0])).stdout).toBe(
      '{"ok":true,"over":true,"scores":[-3,-3,6,-3,3]}\n',
    );
  });

  it('reads UTF-16, and passes over a title line', () => {
    const saved = Buffer.from(`\uFEFFFriday's games\r\n${line([]).trim()}\r\n`, 'utf16le');
    expect(run('check -', saved)).toMatchObject({ status: 0, stdout: 'line 2: seat 3 to move: keep, redeal\n' });
    expect(run('check -', 'only words\n').status).toBe(1);
  });

  it('reads a record from a post, and names the encoding of one that it cannot', () => {
    const post = `Last night\nWho was wrong?\n\n\`\`\`json\n${line([])}\`\`\`\nThanks!\n`;
    for (const saved of [post, Buffer.from(post, 'utf16le')]) {
      expect(run('check -', saved)).toMatchObject({ status: 0, stdout: 'line 5: seat 3 to move: keep, redeal\n' });
    }
    expect(run('check -', Buffer.from(`{"name":"Zoë"}\n${line([])}`, 'latin1')).stdout).toMatch(
      /UTF-8.*\nline 2: seat/,
    );
  });

  it('answers a referee line by line, a cut-off one too', async () => {
    const child = spawn(process.execPath, [BIN, 'check', '--json', '-'], { env: ENGLISH });
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const ask = async (text: string) => {
      child.stdin.write(text);
      return JSON.parse((await answers.next()).value);
    };
    expect(await ask(line([]))).toEqual({ ok: true, over: false, toMove: 3, legal: ['keep', 'redeal'] });
    expect(await ask('{"game":"mighty",\n')).toMatchObject({
      ok: false,
      line: 2,
      reason: expect.stringContaining('cut short'),
    });
    expect(await ask(line(['redeal']))).toMatchObject({ ok: true, toMove: 1 });
    child.stdin.end();
  });

  it('speaks the language of the system', () => {
    expect(run('check -', line(['pass']), { ...ENGLISH, LC_ALL: 'ko_KR.UTF-8' }).stdout).toContain('딜미스');
  });
});

describe('pocket-table hint', () => {
  const positions = RECORD.moves.map((_: string, count: number) => line(RECORD.moves.slice(0, count))).join('');

  it.each(['novice', 'club'])('gives a legal %s move in every position, the same for a seed', (level) => {
    const hints = run(`hint --json --level ${level} --seed 7 --work 10 -`, positions);
    hints.answers().forEach(({ move }, index) => expect(RECORD.expect.steps[index].legal).toContain(move));
    expect(hints.answers()).toHaveLength(RECORD.moves.length);
    expect(run(`hint --json --level ${level} --seed 7 -`, positions).stdout).toBe(hints.stdout);
  });

  it('gives a legal expert move in every position, the same for a seed and an amount of work', () => {
    const ask = () => run('hint --json --level expert --seed 7 --work 8 -', positions);
    const hints = ask();
    expect(hints.answers()).toHaveLength(RECORD.moves.length);
    hints.answers().forEach(({ move }, index) => expect(RECORD.expect.steps[index].legal).toContain(move));
    expect(ask().stdout).toBe(hints.stdout);
  });

  it('says so when the game is over', () => {
    expect(run('hint -', line(RECORD.moves))).toMatchObject({ status: 1, stdout: expect.stringContaining('is over') });
  });
});

describe('the command line', () => {
  it.each([
    ['check missing.json', 'no such file'],
    ['check tests', 'folder'],
    ['check -', 'no record'],
    ['check', 'Name one FILE'],
    ['check --fast -', 'no flag --fast'],
    ['hint --level best -', 'no bot level'],
    ['hint --seed x -', 'whole number'],
    ['hint --work 100001 -', 'at most 100000'],
    ['hint - --seed', 'missing its value'],
    ['deck --fast -', 'no flag --fast'],
    ['serve --fast', '"--fast"'],
    ['--fast', 'no flag --fast'],
    ['shuffle', 'no command'],
  ])('answers `%s` with one line', (args, cause) => {
    const { status, stderr } = run(args);
    expect(status).toBe(1);
    expect(stderr).toContain(cause);
    expect(stderr.trim().split('\n')).toHaveLength(1);
  });

  it('prints its version and its commands', () => {
    expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    expect(run('--help').stdout).toMatch(/serve[^]*check[^]*hint[^]*deck/);
  });

  it.each([
    ['serve --help', 'serve', '--cert'],
    ['check -h', 'check', '--trace'],
    ['help hint', 'hint', '--seed'],
    ['deck --help', 'deck', '--starter'],
    ['cards --help', 'cards', '--json'],
  ])('explains one command at `%s`', (args, command, flag) => {
    const stdout = expect.stringMatching(new RegExp(`^Usage: pocket-table ${command} [^]*${flag}`));
    expect(run(args)).toMatchObject({ status: 0, stdout, stderr: '' });
  });
});

describe('cards', () => {
  it('prints each card on a line, as a definition that a record may hold', () => {
    const cards = run('cards --json').answers();
    expect(cards.length).toBeGreaterThanOrEqual(160);
    expect(cards.filter(({ id, type, effects }) => !id || !type || !Array.isArray(effects))).toEqual([]);
    const drake = cards.find(({ id }) => id === 'magma-drake');
    expect(drake).toMatchObject({ theme: 'burn', materials: [{ kind: 'flame' }, { kind: 'flame' }] });
    const deck = ['confluence', 'forge-ram', 'kiln-newt', 'hush', 'hush', 'hush', 'hush'];
    const record = {
      ...{ game: 'duel', rules: 'classic', first: 0, decks: [deck, deck], extra: [['magma-drake'], []] },
      cards: Object.fromEntries(cards.map((card) => [card.id, card])),
      moves: ['play a0', 'choose a7', 'choose a1', 'choose a2', 'end'],
    };
    expect(run('check --json -', JSON.stringify(record)).answers()).toMatchObject([{ ok: true, life: [8000, 7600] }]);
  });

  it('lists them in words, and takes no file', () => {
    expect(run('cards').stdout).toContain(
      '(needle-wasp): Flame · level 4 · effect monster · 1600/600 · Burn\n    When',
    );
    expect(run('cards pool.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('pool.txt') });
  });
});

describe('daily', () => {
  it('prints a day’s five deals as records that `check` takes, however the date is spelled', () => {
    const { stdout, answers } = run('daily --date 2027-03-14');
    expect(answers()).toEqual(JSON.parse(readFileSync('tests/fixtures/daily-deals.json', 'utf8'))['2027-03-14']);
    expect(run('daily --date ２０２７/3/14').stdout).toBe(stdout);
    expect(run('check -', stdout).status).toBe(0);
  });

  it('goes by the local date', () => {
    const [east, west] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map((TZ) => run('daily', '', { ...ENGLISH, TZ }));
    expect([east.answers().length, east.stdout === west.stdout]).toEqual([5, false]);
  });

  it.each([
    ['--date 2027-02-30', /is not a date/],
    ['--date 01/02/2027', /2027-01-02 or 2027-02-01/],
  ])('refuses %s', (args, reason) => {
    expect(run(`daily ${args}`)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(reason) });
  });
});

describe('review', () => {
  const blunder = line(['keep', 'bid H 11', 'pass', 'bid C 20']);

  it('gives each record its cost, the same every time, and names a seat that is not there', () => {
    const [first, second] = run('review - --seat 3 --work 50 --json', blunder + blunder).answers();
    expect(first.cost).toBeGreaterThan(5);
    expect(first).toMatchObject({
      skills: { bidding: first.cost },
      decisions: [{ at: 0 }, { at: 3, played: ['bid C 20'], mark: 'mistake' }],
    });
    expect(second).toEqual(first);
    expect(run('review - --seat 3 --work 50', blunder).stdout).toMatch(
      /^Seat 3 gave up [\d.]+ .*\n {2}Move 4: bid C 20 cost/s,
    );
    expect(run('review - --seat 5', blunder)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('from 0 to 4'),
    });
  });
});
