import { readFileSync } from 'node:fs';

const LANGUAGES = ['ko', 'en', 'zh-Hant'];

/** A chat app's crawler names no language and runs no script, so it is told in all three. */
function inEveryLanguage(key) {
  return LANGUAGES.map((language) => JSON.parse(readFileSync(`messages/${language}.json`, 'utf8'))[key]).join(' · ');
}

/** The tags that give a link a title and a picture in a chat. A crawler wants the picture's whole address. */
export function previewTags(siteUrl) {
  const picture = siteUrl ? new URL('preview.jpg', siteUrl.replace(/\/?$/, '/')).href : './preview.jpg';
  const tags = {
    'og:type': 'website',
    'og:site_name': 'Pocket Table',
    'og:title': inEveryLanguage('preview_title'),
    'og:description': inEveryLanguage('preview_text'),
    'og:image': picture,
    'og:image:width': 1200,
    'og:image:height': 630,
  };
  return [
    ...Object.entries(tags).map(([property, content]) => `<meta property="${property}" content="${content}" />`),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join('\n    ');
}
