import type { Cell } from '$lib/analysis/csv';
import { signed } from '../app/formats';
import { plot, type Curves } from './chart';
import type { Report, Section } from './report';

const SCALE = 2;
const MARGIN = 28;
const ROW = 30;
const CHART = 170;
const LEAST_WIDTH = 480;
const COLUMN = 72;
const FIRST_COLUMN = 52;
/** A longer list shows its first rows. A longer score sheet shows its last, and its total still counts all. */
const MOST_ROWS = 60;
const INK = { ground: '#091211', band: '#12201e', felt: '#17705a', text: '#f6f1e4', muted: '#b1c5be' };
const TONES = { gold: '#f4c65d', good: '#7be3b0', bad: '#ff9a8b', line: '#ffffff30' };
const SANS = 'system-ui, sans-serif';
const SLAB = `'Roboto Slab', ${SANS}`;

/** Draws from the top down. */
class Painter {
  y = 0;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly width: number,
  ) {}

  heading({ title, subtitle }: Report): void {
    this.#band(INK.felt, 96);
    this.#write(title, MARGIN, 36, `700 26px ${SLAB}`, INK.text);
    this.#write(subtitle, MARGIN, 68, `500 14px ${SANS}`, INK.text);
    this.y = 100;
  }

  chart(curves: Curves): void {
    const { pen } = this;
    const left = MARGIN + 44;
    const width = this.width - left - MARGIN;
    const { ticks, lines } = plot(curves, width, CHART);
    this.#title(curves.title);
    this.y += 10;
    for (const { label, y, isZero } of ticks) {
      pen.fillStyle = isZero ? INK.muted : TONES.line;
      pen.fillRect(left, this.y + y, width, 1);
      this.#write(label, left - 8, y, `500 12px ${SANS}`, INK.muted, 'right');
    }
    for (const line of lines) this.#stroke(line.path, left, line);
    this.y += CHART;
    this.#write(curves.ends[0], left, 16, `500 12px ${SANS}`, INK.muted);
    this.#write(curves.ends[1], left + width, 16, `500 12px ${SANS}`, INK.muted, 'right');
    this.y += 20;
    for (const line of lines) {
      this.y += 22;
      this.#stroke('M0 0H30', left, line);
      this.#write(`${line.name}  ${signed(line.total)}`, left + 40, 0, `600 14px ${SANS}`, INK.text);
    }
    this.y += 10;
  }

  table({ title, columns, rows, total }: Section): void {
    const wideAt = columns.findIndex(({ wide }) => wide);
    const fixed = columns.map((_, at): number =>
      at === wideAt ? 0 : at === 0 ? FIRST_COLUMN : wideAt < 0 ? 0 : COLUMN,
    );
    const spare = fixed.reduce((left, width) => left - width, this.width - 2 * MARGIN);
    const widths = fixed.map((width) => width || spare / fixed.filter((other) => other === 0).length);
    const line = (cells: Cell[], font: string, colour: string): void => {
      let x = MARGIN;
      cells.forEach((cell, index) => {
        const isScore = typeof cell === 'number' && columns[index].signed;
        const tone = !isScore || cell === 0 ? colour : cell > 0 ? TONES.good : TONES.bad;
        const text = isScore ? signed(cell) : String(cell ?? '·');
        if (index <= Math.max(wideAt, 0)) this.#write(text, x, ROW / 2, font, tone, 'left', widths[index]);
        else this.#write(text, x + widths[index], ROW / 2, font, tone, 'right', widths[index] - 6);
        x += widths[index];
      });
      this.y += ROW;
    };
    this.#title(title);
    const names = columns.map(({ name, short }) => short ?? name);
    line(names, `600 12px ${SANS}`, INK.muted);
    (total ? rows.slice(-MOST_ROWS) : rows.slice(0, MOST_ROWS)).forEach((row, index) => {
      if (index % 2 === 0) this.#band(INK.band, ROW);
      line(row, `600 15px ${SANS}`, INK.text);
    });
    if (!total) return;
    this.#band(TONES.gold, 1);
    this.y += 4;
    line(total, `700 17px ${SLAB}`, TONES.gold);
  }

  footer(): void {
    this.#write('Pocket Table', this.width - MARGIN, 30, `700 14px ${SLAB}`, INK.muted, 'right');
    this.y += 54;
  }

  #title(title: string): void {
    this.#write(title, MARGIN, 30, `700 16px ${SLAB}`, TONES.gold);
    this.y += 44;
  }

  #band(colour: string, height: number): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(0, this.y, this.width, height);
  }

  #stroke(path: string, x: number, { colour, dashes }: { colour: string; dashes: number[] }): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, this.y);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2.5, lineCap: 'round', lineJoin: 'round' });
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(path));
    pen.restore();
  }

  #write(
    text: string,
    x: number,
    down: number,
    font: string,
    fillStyle: string,
    textAlign: CanvasTextAlign = 'left',
    room = this.width - 2 * MARGIN,
  ): void {
    Object.assign(this.pen, { font, fillStyle, textAlign, textBaseline: 'middle' });
    const letters = [...text];
    let fitted = text;
    while (letters.length > 1 && this.pen.measureText(fitted).width > room) {
      letters.pop();
      fitted = `${letters.join('')}…`;
    }
    this.pen.fillText(fitted, x, this.y + down);
  }
}

function withoutCsvColumns({ columns, rows, total, ...rest }: Section): Section {
  const drawn = <Item>(cells: Item[]): Item[] => cells.filter((_, at) => !columns[at].csvOnly);
  return { ...rest, columns: drawn(columns), rows: rows.map(drawn), total: total && drawn(total) };
}

/** The report as a PNG. */
export async function pictureOf(report: Report): Promise<Blob> {
  await document.fonts.load(`700 16px ${SLAB}`).catch(() => {});
  const sections = report.sections.filter(({ csvOnly }) => !csvOnly).map(withoutCsvColumns);
  const width = Math.max(LEAST_WIDTH, ...sections.map(({ columns }) => 2 * MARGIN + columns.length * COLUMN));
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser gives no canvas.');

  const paint = (): number => {
    const painter = new Painter(pen, width);
    painter.heading(report);
    if (report.chart) painter.chart(report.chart);
    for (const section of sections) painter.table(section);
    painter.footer();
    return painter.y;
  };
  // The first pass only measures.
  const height = paint();
  Object.assign(canvas, { width: width * SCALE, height: height * SCALE });
  pen.scale(SCALE, SCALE);
  pen.fillStyle = INK.ground;
  pen.fillRect(0, 0, width, height);
  paint();
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large.'))));
  });
}
