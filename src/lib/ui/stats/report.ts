import { makeCsv, type Cell } from '$lib/analysis/csv';
import type { Curves } from './chart';

export interface Section {
  title: string;
  /** A `signed` column holds scores. */
  columns: { name: string; signed?: boolean }[];
  rows: Cell[][];
  total?: Cell[];
  /** Too long to be read in a picture, or drawn there as the chart. */
  csvOnly?: boolean;
}

/** What a screen shows, in the form from which its picture and its CSV file are both made. */
export interface Report {
  title: string;
  subtitle: string;
  chart?: Curves;
  sections: Section[];
}

/** One table begins with its header. Several are each headed by a title, with an empty line between. */
export function csvOf({ sections }: Report): string {
  const tables = sections.map(({ title, columns, rows, total }) => [
    ...(sections.length > 1 ? [[title]] : []),
    columns.map(({ name }) => name),
    ...rows,
    ...(total ? [total] : []),
  ]);
  return makeCsv(tables.flatMap((table, index) => (index === 0 ? table : [[], ...table])));
}
