import { readFileSync, readdirSync, writeFileSync } from 'node:fs';

/** How a Korean message writes a particle whose form depends on the placeholder before it. */
const PARTICLES = { '이(가)': '이/가', '을(를)': '을/를', '은(는)': '은/는', '과(와)': '와/과', '(으)로': '으로/로' };
const AFTER_PLACEHOLDER = /\$\{([\w?.]+)\}([”’"]?)(이\(가\)|을\(를\)|은\(는\)|과\(와\)|\(으\)로)/g;
const IMPORT = "import { withParticle } from '../../language/particles';\n";

/**
 * Makes each compiled message that has such a particle choose its form. Other messages load nothing for it.
 * @param {string} folder
 */
export function chooseKoreanParticles(folder) {
  for (const file of readdirSync(folder).map((name) => `${folder}/${name}`)) {
    const code = readFileSync(file, 'utf8');
    const choosing = code.replace(
      AFTER_PLACEHOLDER,
      (_, value, quote, written) => `\${withParticle(${value}, '${quote}', '${PARTICLES[written]}')}`,
    );
    if (choosing !== code) writeFileSync(file, IMPORT + choosing);
  }
}
