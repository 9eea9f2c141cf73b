import { parse } from 'csv-parse/browser/esm/sync';
import { headingOf } from './headings';
import { markNames, marksIn, searchKey } from './names';

const DELIMITERS = ['\t', '|', ';', ','];
const NAME = /^(?:cards?|(?:card|english)?names?|카드|카드명|카드이름|이름|卡名|卡牌|卡片|(?:卡牌|卡片)?名[稱称字])$/;
const COUNT =
  /^(?:count|qty|quantity|amount|copies|x|n|main|maindeck|수량|장수|매수|개수|메인|[數数]量|[張张][數数]|枚數|主牌組?)$/;
/** As often the number of a row as a count. */
const NUMBER = /^(?:#|no\.?|num|number|번호|編號)$/i;
const OTHER_NUMBERS = /^(?:id|row|level|lv|atk|def|attack|defen[cs]e|price|레벨|공격력|수비력|等級|攻擊力|守備力)$/;
const COUNT_CELL = /^\P{L}*?x? ?\d|[장매張枚]/iu;
const ROWS_SAMPLED = 3;

/** Null if the quotes do not close. */
function cellsOf(row: string, delimiter: string): string[] | null {
  try {
    return parse(row, { delimiter, relax_quotes: true, relax_column_count: true })[0]?.map((cell) => cell.trim()) ?? [];
  } catch {
    return null;
  }
}

/** A spreadsheet's or a Markdown table's columns, as its header row names them. */
export class Columns {
  private constructor(
    private readonly delimiter: string,
    private readonly header: string[],
    private readonly name: number,
    /** -1 if there is none. */
    private readonly count: number,
  ) {}

  /** Null unless this row is a header with one column of counts at most. `rows` are the lines under it. */
  static under(row: string, rows: () => string[]): Columns | null {
    for (const delimiter of DELIMITERS.filter((one) => row.includes(one))) {
      const header = cellsOf(row, delimiter) ?? [];
      const where = (fits: (cell: string, column: number) => boolean): number[] =>
        header.flatMap((cell, column) => (fits(cell, column) ? [column] : []));
      const [name] = where((cell) => NAME.test(searchKey(cell)));
      if (name === undefined || header.some((cell) => /^\d+$/.test(cell)) || marksIn(markNames(row)).length > 0)
        continue;
      const countsRows = (column: number): boolean =>
        rows()
          .flatMap((line) => cellsOf(line, delimiter)?.[column]?.match(/\d+/) ?? [])
          .slice(0, ROWS_SAMPLED)
          .every((number, index) => Number(number) === index + 1);
      const named = where((cell) => COUNT.test(searchKey(cell)));
      const counts = named.length > 0 ? named : where((cell, column) => NUMBER.test(cell) && !countsRows(column));
      if (counts.length <= 1) return new Columns(delimiter, header, name, counts[0] ?? -1);
    }
    return null;
  }

  /** Whether a quoted cell runs on into the next line. */
  isUnfinished(row: string): boolean {
    return cellsOf(row, this.delimiter) === null;
  }

  /** The cells that matter, with tabs between. A line that is no row of this table stays as it is. */
  read(row: string): { text: string; lacksCount: boolean } {
    const cells = cellsOf(row, this.delimiter) ?? [];
    if (cells.length < 2 || !cells[this.name]) return { text: row, lacksCount: false };
    const matters = (cell: string, column: number): boolean => {
      const title = this.header[column] ?? '';
      if (this.count < 0) return !NUMBER.test(title) && !OTHER_NUMBERS.test(searchKey(title));
      return column === this.name || column === this.count || headingOf(cell) === 'aside';
    };
    const text = cells.filter(matters).join('\t');
    return { text, lacksCount: this.count >= 0 && !COUNT_CELL.test(cells[this.count] ?? '') };
  }
}
