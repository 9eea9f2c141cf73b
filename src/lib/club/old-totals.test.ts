import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeCsv } from '$lib/analysis/csv';
import { readOldTotals } from './old-totals';

const brief = (text: string) => {
  const read = readOldTotals(text);
  return Array.isArray(read) ? read.map(({ name, total, hands }) => [name, total, hands].join(' ')).join('; ') : read;
};

it.each([
  ['plainly', 'Name,Total,Hands\n민수,1250,31\nJun,-12,2\n'],
  [
    'with a BOM, CRLF, a title and empty rows',
    '\uFEFF2024 시즌,,\r\n,,\r\n이름,총점,판수\r\n민수,"1,250",31\r\n\r\nJun,−12,2\r\n',
  ],
  ['with semicolons', 'sep=;\nPLAYER;Total score;Games played\n민수;1.250;31\nJun;-12,00;2'],
  [
    'with tabs, in another order, among other columns',
    '순위\t판 수\t닉네임\t평균\t합계\n1\t31판\t민수\t40.3\t+1250점\n2\t2\tJun\t-6\t(12)',
  ],
  ['in full width', '姓名，總分，局數\n민수，１２５０，３１\nJun，－１２，２'],
  ['with a sum and a note under it', 'Name,Points,Hands\n민수,1250,31\nJun,-12,2\nTotal,1238,33\nKept by Jun'],
  [
    'with another table under it',
    'Name,Total,Played\n민수,1250,31\nJun,-12,2\n\nPairs\n,Played,Score\n"민수, Jun",2,8',
  ],
  ['as a log of evenings', 'Date,Name,Score,Hands\n3/5/24,민수,1000,30\n3/5/24,Jun,-12,2\n3/12/24,민수 ,250,1'],
  ['as a table from a chat', '| Name | Total | Hands |\n|---|---|---|\n| 민수 | 1250 | 31 |\n| Jun | -12 | 2 |'],
])('reads totals saved %s', (_, text) => {
  expect(brief(text)).toBe('민수 1250 31; Jun -12 2');
});

it.each([
  ['with no header', '민수,5\nJun,-5'],
  ['with places and no header', '1,민수,5\n2,Jun,-5'],
  ['under unknown headings', 'Spieler;Punkte\n민수;5\nJun;-5'],
  ['with a column for each evening', '이름,3/5,3/12\n민수,8,-3\nJun,,-5'],
  ['with a column for each person', 'Date,민수,Jun\n2024-03-05,8,\n2024-03-12,-3,-5'],
  ['with a column for each person, and a sum', ',민수,Jun\n1월,1,1\n합계,5,-5'],
  ['with a column for each person, and one of remarks', 'Date,민수,Jun,Seen\n2024-03-05,5,-5,yes'],
  ['as one row', '민수,Jun\n5,-5'],
  ['as lines from a chat', '지난 시즌\n민수: +5점\nJun -5'],
])('reads totals with no count of hands, saved %s', (_, text) => {
  expect(brief(text)).toBe('민수 5 0; Jun -5 0');
});

it('reads the score sheet that the app saves, and keeps two people of one name apart', () => {
  expect(
    brief(
      makeCsv([
        ['#', '=Jun', 'Mina'],
        [1, 4, -4],
        [2, null, 1],
        ['Total', 4, -3],
      ]),
    ),
  ).toBe('=Jun 4 1; Mina -3 2');
  expect(brief('Name,Total\nJun,1\nJun,2')).toBe('Jun 1 0; Jun 2 0');
});

it.each([
  ['', { kind: 'nothing' }],
  ['Name,Total\n', { kind: 'nothing' }],
  ['Name,Spring,Autumn\nJun,1,2', { kind: 'whichColumn' }],
  ['Jun,12,30\nMina,4,8', { kind: 'whichColumn' }],
  ['Name,Total\nJun,1.250', { kind: 'notWhole', line: 2, text: '1.250' }],
  ['Name,Total\nJun,1,250', { kind: 'notWhole', line: 2 }],
  ['Name,Total\n\nJun,#REF!', { kind: 'notWhole', line: 3, text: '#REF!' }],
  ['Date,Jun,Mina\n3/5,n/a,2\n3/6,1,-1', { kind: 'notWhole', text: 'n/a' }],
  ['Name,Total,Hands\nJun,1,-2', { kind: 'notWhole', text: '-2' }],
  ['Name,Total,Hands\n,12,3', { kind: 'noName', line: 2 }],
  ['Name,Total\n"Jun,12\nMina,3', { kind: 'quotes' }],
  [`Name,Total\n${'Jun,1\n'.repeat(501)}`, { kind: 'tooMany' }],
])('does not guess at %j', (text, trouble) => {
  expect(brief(text)).toMatchObject(trouble);
});

it('reads back whatever totals are written, and throws on no text', () => {
  const name = fc.stringMatching(/^X[a-z가-힣,;"]{0,6}z$/);
  const rows = fc.array(fc.tuple(name, fc.integer({ min: -99_999, max: 99_999 }), fc.nat(999)), { minLength: 1 });
  fc.assert(
    fc.property(rows, (people) => {
      const read = readOldTotals(makeCsv([['Name', 'Total', 'Hands'], ...people]));
      expect(read).toEqual(people.map(([name, total, hands]) => ({ name, total, hands })));
    }),
  );
  const piece = fc.constantFrom(',', ';', '\n', '"', '\t', 'Name', 'Total', 'Jun', '12', '-', '.', ' ', '합계');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const read = readOldTotals(pieces.join(''));
      if (Array.isArray(read)) for (const { total } of read) expect(Number.isInteger(total)).toBe(true);
    }),
    { numRuns: 400 },
  );
});
