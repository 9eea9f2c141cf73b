/** An evening that runs past midnight belongs to the day on which it began. */
const EVENING_ENDS_AT_HOUR = 6;

/** `YYYY-MM-DD` in this device's time zone. */
export function dayOf(time: number): string {
  const date = new Date(time);
  const two = (number: number): string => String(number).padStart(2, '0');
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export function eveningDayOf(time: number): string {
  return dayOf(time - EVENING_ENDS_AT_HOUR * 3_600_000);
}

export function noonOf(day: string): number {
  return new Date(`${day}T12:00`).getTime();
}
