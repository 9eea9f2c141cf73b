/** In em, a little over what the display font takes. The first pattern that fits a letter counts. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/\p{sc=Han}|\p{sc=Hangul}/u, 1],
  [/[ ’'ijl]/, 0.3],
  [/[Iftr]/, 0.42],
  [/[MW]/, 1.08],
  [/[mw]/, 0.94],
  [/[A-Z]/, 0.72],
  [/[hnku]/, 0.63],
  [/[bdgpq]/, 0.59],
];
const USUAL_LETTER = 0.56;

function widthOf(text: string): number {
  const widths = [...text.trim()].map((letter) => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1]);
  return widths.reduce((sum: number, width = USUAL_LETTER) => sum + width, 0);
}

/** How many em a name needs across to fit on two lines. It breaks at a space, or between Chinese characters. */
export function nameWidth(name: string): number {
  const parts = name.split(/(?= |\p{sc=Han})/u);
  const widths = parts.map((_, at) =>
    Math.max(widthOf(parts.slice(0, at).join('')), widthOf(parts.slice(at).join(''))),
  );
  return Math.min(...widths);
}
