import { appendFileSync, existsSync, readFileSync } from 'node:fs';

const LINE = /^(.+)\t([-\d.e ]+);\r?$/gm;

/** Finished deals, one a line, so that a long run can be stopped and taken up again. A line cut short is played again. */
export class Results {
  readonly #known = new Map<string, number[]>();

  constructor(private readonly file?: string) {
    const text = file !== undefined && existsSync(file) ? readFileSync(file, 'utf8') : '';
    for (const [, key, value] of text.matchAll(LINE)) this.#known.set(key, value.split(' ').map(Number));
    if (file !== undefined) appendFileSync(file, text === '' || text.endsWith('\n') ? '' : '\n');
  }

  get(key: string, play: () => number[]): number[] {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const value = play();
    if (this.file !== undefined) appendFileSync(this.file, `${key}\t${value.join(' ')};\n`);
    return value;
  }
}
