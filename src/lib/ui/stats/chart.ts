import type { Point } from '$lib/analysis/curves';
import { signed } from '../app/formats';

const MOST_POINTS = 200;
/** Each line differs in its dashes as well as its colour. The colours are the kit's, which a canvas cannot look up. */
const PENS = [
  { colour: '#f4c65d', dashes: [] },
  { colour: '#93cbff', dashes: [7, 5] },
  { colour: '#7be3b0', dashes: [1, 5] },
  { colour: '#cdbaff', dashes: [9, 5, 1, 5] },
  { colour: '#ff9a8b', dashes: [3, 4] },
  { colour: '#f6f1e4', dashes: [13, 5] },
  { colour: '#f7b3cb', dashes: [6, 4, 1, 4, 1, 4] },
];
export const MOST_CHART_LINES = PENS.length;

export interface Curves {
  title: string;
  /** Whether the points stand at their times, or one step apart. */
  byTime: boolean;
  lines: { name: string; points: Point[] }[];
  /** What the left and the right end stand for. */
  ends: [string, string];
}

export interface Plot {
  ticks: { label: string; y: number; isZero: boolean }[];
  lines: { name: string; total: number; path: string; end: [number, number]; colour: string; dashes: number[] }[];
}

/** 1, 2 or 5 times a power of ten, giving four intervals at most. */
function tickStep(span: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / 4, 1)));
  return power * ([1, 2, 5].find((times) => times * power * 4 >= span) ?? 10);
}

/** Lays the lines out in a box of this size. Each starts from zero. */
export function plot({ lines, byTime }: Curves, width: number, height: number): Plot {
  const all = lines.flatMap(({ points }) => points);
  const extent = (values: number[]): [number, number] => [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const [least, most] = extent([0, ...all.map(({ total }) => total)]);
  const step = tickStep(most - least);
  const bottom = Math.floor(least / step) * step;
  const top = Math.max(Math.ceil(most / step) * step, bottom + step);
  const y = (total: number): number => (height * (top - total)) / (top - bottom);

  const lead = byTime ? 86_400_000 : 1;
  const at = (point: Point, index: number): number => (byTime ? point.time : index);
  const [first, last] = extent(lines.flatMap(({ points }) => points.map(at)));
  const x = (place: number): number => (width * (place - first + lead)) / (last - first + lead);

  return {
    ticks: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step).map((total) => ({
      label: signed(total),
      y: y(total),
      isZero: total === 0,
    })),
    lines: lines.map(({ name, points }, order) => {
      const every = Math.ceil(points.length / MOST_POINTS);
      const spots = points
        .map((point, index): [number, number] => [x(at(point, index)), y(point.total)])
        .filter((_, index) => (points.length - 1 - index) % every === 0);
      const path = [[x(at(points[0], 0) - lead), y(0)], ...spots].map((spot) =>
        spot.map((n) => n.toFixed(1)).join(' '),
      );
      const { total } = points[points.length - 1];
      return { name, total, path: `M${path.join('L')}`, end: spots[spots.length - 1], ...PENS[order % PENS.length] };
    }),
  };
}
