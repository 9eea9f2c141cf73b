/** For a page that several others lead to. Opened cold, it has none behind it. */
export function goBack(): void {
  if (history.length > 1) history.back();
  else location.assign('#/');
}
