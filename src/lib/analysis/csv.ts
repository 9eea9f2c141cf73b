import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | null;

/** A spreadsheet may trim a cell before it looks for a formula, and may split a line at a semicolon or a tab. */
function defused(text: string): string {
  return text.replace(/(?<=^|[;\t\r\n])(?=[\s\p{Cf}"]*[=+\-@＝＋－＠])/gu, "'");
}

/** With a BOM, without which Excel misreads Korean. Numbers stay numbers, and no text becomes a formula. */
export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  return stringify([...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: defused },
  });
}
