const FORUM_TAGS =
  'b|i|u|url|color|colour|size|font|list|li|ul|ol|quote|code|center|spoiler|cards?|deck|c|h\\d|tr|table';
const FORUM_TAG = new RegExp(`\\[/?(?:(?:${FORUM_TAGS})(?:=[^\\]]*)?|\\*)\\]`, 'gi');
const HTML_TAG = /<\/?(?:a|b|i|u|p|em|strong|span|div|font|li|ul|ol|h\d|code|pre|tr|table|tbody)(?: [^<>]*)?>/gi;
const CELL_TAG = /<\/?(?:br|td|th)(?: [^<>]*|\/)?>|<\/li>|\[\/?t[dh]\]/gi;
const STRUCK_OUT = /~~[^~]+~~|\[s\].*?\[\/s\]|<(s|del|strike)>.*?<\/\1>/gi;
const BULLETS = /^(?:[ >•·◦‣▪■□●○◆◇▶►★☆※→ㄴㆍ\p{Extended_Pictographic}]|[-*+–—](?![\d*-])|\[[ xv✓]\])+/iu;
const ROW_NUMBER = /^(?:\d{1,3}[.)](?: |(?=\D))|(?:#|no\.? ?)\d{1,3}[.):]? )/i;

/** A line in one width and without invisible characters. Tabs stay, since they part cells. */
export function normalise(line: string): string {
  return (
    line
      // A circled number counts rows, and would turn into a count of cards.
      .replace(/[\u2460-\u24FF\u2776-\u2793]/g, '•')
      .replace(/[✕✖]/g, '×')
      .normalize('NFKC')
      .replace(/[\p{Cf}\p{Co}\p{Variation_Selector}\u20E3]/gu, '')
      .replace(/[^\S\t]+/g, ' ')
      .replace(/^ | $/g, '')
  );
}

/** Whether the line is set off as a heading would be. */
export function isEmphasised(line: string): boolean {
  return /:[*_ ]*$|^\[.*\]$|^【.*】$|^<.*>$|^(==|--|\*\*|__)/.test(line);
}

export function withoutStruckOut(line: string): string {
  return line.replace(STRUCK_OUT, ' ');
}

/** Drops Markdown, forum and HTML markup, quotes, bullets and a row's number. */
export function withoutMarkup(line: string): string {
  const plain = line
    .replace(/\[([^[\]]*)\]\((?:https?:|[/#])[^()]*\)/g, '$1')
    .replace(CELL_TAG, '\t')
    .replace(FORUM_TAG, '')
    .replace(HTML_TAG, '')
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/&(?:nbsp|gt|quot);|\*\*+|__+|[`"“”\\]/g, (mark) => (mark.startsWith('&') ? ' ' : ''))
    .replace(/^[ \t,|]+|[ \t,;|]+$/g, '');
  return plain.replace(BULLETS, '').replace(ROW_NUMBER, '').trim();
}
