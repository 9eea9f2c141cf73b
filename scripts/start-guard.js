import { readFileSync } from 'node:fs';

const KIT_START = /kit\.start\(app, element\);\s*\}\);/;

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

function textsByLanguage() {
  return read('project.inlang/settings.json').locales.map((lang) => {
    const m = { ...read(`messages/${lang}.json`), ...read(`messages/device/${lang}.json`) };
    return { lang, tooOld: m.browser_too_old, failed: m.page_failed, noScript: m.browser_no_script };
  });
}

const STYLE = 'margin: 20vh auto 0; padding: 0 24px; max-width: 30em; color: #fff; font: 18px/1.5 sans-serif';

/** In ES5, for browsers that can read nothing else of the app. The features stand for the releases that the message names. */
const guardScript = (texts) => `
      var startGuard = (function (texts) {
        function say(what) {
          var asked = /[?&]lang=([^&#]*)/i.exec(location.href);
          var tags = [asked ? asked[1] : ''].concat(navigator.languages || navigator.language);
          var spoken = [];
          tags.forEach(function (tag) {
            texts.forEach(function (text) {
              if (String(tag).toLowerCase().split(/[-_]/)[0] === text.lang.split('-')[0]) spoken.push(text);
            });
          });
          var text = spoken[0] || texts[0];
          var notice = document.createElement('p');
          notice.setAttribute('role', 'alert');
          notice.style.cssText = '${STYLE}';
          notice.textContent = text[what];
          document.documentElement.lang = text.lang;
          document.body.appendChild(notice);
        }
        var isRecent = false;
        try {
          isRecent = Boolean(
            new RegExp('(?<=a)b') && CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
            CSS.supports('container-type', 'size') && CSS.supports('selector(:has(a))') &&
            [].at && [].findLast && [].toSorted && Object.hasOwn &&
            window.structuredClone && window.HTMLDialogElement && AbortSignal.timeout
          );
        } catch (error) {}
        if (!isRecent) say('tooOld');
        return {
          isRecent: isRecent,
          failed: function (error) {
            console.error(error);
            if (isRecent) say(error instanceof SyntaxError ? 'tooOld' : 'failed');
          }
        };
      })(${JSON.stringify(texts)});
    `;

/** Makes the page say why the app does not start, where it would otherwise stay blank. */
export function guardStart(html) {
  if (!KIT_START.test(html)) throw new Error("Kit's page no longer starts the app in the expected way.");
  const texts = textsByLanguage();
  const noScript = texts.map(({ lang, noScript }) => `<span lang="${lang}">${noScript}</span>`).join('<br />');
  return html
    .replace(KIT_START, 'if (startGuard.isRecent) return kit.start(app, element);\n}).catch(startGuard.failed);')
    .replace(
      '<body>',
      () =>
        `<body>\n    <noscript><p style="${STYLE}">${noScript}</p></noscript>\n    <script>${guardScript(texts)}</script>`,
    );
}
