const DAY_MS = 86_400_000;
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(Date.UTC(2000, month)).toLocaleString('en', { month: 'long', timeZone: 'UTC' }).toLowerCase(),
);

// A day is `YYYY-MM-DD`, and is counted in UTC so that no change of the clocks can skip or repeat one.

export function daysAfter(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Null if there is no such day. */
function dayFrom(year: number, month: number, date: number): string | null {
  const time = new Date(Date.UTC(year, month - 1, date));
  const isReal = time.getUTCFullYear() === year && time.getUTCMonth() === month - 1 && time.getUTCDate() === date;
  return isReal && year >= 1000 && year <= 9998 ? time.toISOString().slice(0, 10) : null;
}

/** The days that a typed date may mean: none, one, or two where day and month could be either way round. */
export function daysMeant(text: string): string[] {
  const tidy = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const parts = tidy
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[-–−/.,\s년월일年月日]+/)
    .filter(Boolean);
  const monthNamed = (part: string): number =>
    part.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(part)) + 1;
  const numbers = parts.filter((part) => /^\d{1,4}$/.test(part)).map(Number);
  const named = parts.find(monthNamed);
  if (parts.length !== 3 || numbers.length !== (named ? 2 : 3)) return [];
  const [first, second, third] = numbers;
  const days = named
    ? [dayFrom(Math.max(first, second), monthNamed(named), Math.min(first, second))]
    : [dayFrom(first, second, third), dayFrom(third, first, second), dayFrom(third, second, first)];
  return [...new Set(days)].filter((day) => day !== null);
}

export const isDay = (text: string): boolean => daysMeant(text)[0] === text;

/** The days in a row up to today. Today is not lost until it is over. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const last = days.has(today) ? today : daysAfter(today, -1);
  let length = 0;
  while (days.has(daysAfter(last, -length))) length++;
  return length;
}

export function longestStreak(days: ReadonlySet<string>): number {
  const ends = [...days].filter((day) => !days.has(daysAfter(day, 1)));
  return Math.max(0, ...ends.map((day) => streakOf(days, day)));
}

/** The days of the month that holds this one. */
export function monthOf(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, at) => daysAfter(`${month}01`, at)).filter((other) => other.startsWith(month));
}
