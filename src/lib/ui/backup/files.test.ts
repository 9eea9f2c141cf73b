import { expect, it } from 'vitest';
import { downloadsWork } from './files';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15';
const android = (mark = '') => `Mozilla/5.0 (Linux; Android 14; SM-S911N${mark}) Chrome/126.0 Mobile Safari/537.36`;

it.each([
  ['Safari on an iPhone', true, `${IPHONE} Safari/604.1`, 5, false],
  ['an installed Android app', true, android(), 5, true],
  ['an installed Mac app', true, MAC, 0, true],
  ['an installed iPhone app', false, `${IPHONE} Safari/604.1`, 5, true],
  ['an installed iPad app', false, MAC, 5, true],
  ['an iOS web view', false, IPHONE, 5, false],
  ['LINE on an iPhone', false, `${IPHONE} Safari/604.1 Line/14.9.0`, 5, false],
  ['an Android web view', false, android('; wv'), 5, false],
])('in %s, that a download works is %s', (_, works, userAgent, maxTouchPoints, isInstalled) => {
  expect(downloadsWork({ userAgent, maxTouchPoints }, isInstalled)).toBe(works);
});
