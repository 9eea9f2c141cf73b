import { makeCsv, type Cell } from '$lib/analysis/csv';
import type { Curves } from './chart';

export interface Section {
  title: string;
  /** A `signed` column holds scores. A `wide` one holds names, and takes the room that is left in a picture, where `short` heads a column. */
  columns: { name: string; short?: string; signed?: boolean; wide?: boolean; csvOnly?: boolean }[];
  rows: Cell[][];
  total?: Cell[];
  /** Too long to be read in a picture, or drawn there as the chart. */
  csvOnly?: boolean;
  /** A spreadsheet works it out from the rest. */
  pictureOnly?: boolean;
}

/** What a screen shows, in the form from which its picture and its CSV file are both made. */
export interface Report {
  title: string;
  subtitle: string;
  chart?: Curves;
  sections: Section[];
}

/** One table begins with its header. Several are each headed by a title, with an empty line between. */
export function csvOf(report: Report): string {
  const sections = report.sections.filter(({ pictureOnly }) => !pictureOnly);
  const tables = sections.map(({ title, columns, rows, total }) => [
    ...(sections.length > 1 ? [[title]] : []),
    columns.map(({ name }) => name),
    ...rows,
    ...(total ? [total] : []),
  ]);
  return makeCsv(tables.flatMap((table, index) => (index === 0 ? table : [[], ...table])));
}
