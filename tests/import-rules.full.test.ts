import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();
const component = (code: string) => `<script lang="ts">\n${code}\n</script>\n<p>It's here</p>`;

it.each([
  ['src/lib/table/hand.ts', "void import('../room/room');", ['layers', 'no-circles']],
  ['src/lib/core/random.ts', "export type { Clock } from '$lib/net/clock';", ['layers']],
  ['src/lib/records/record.ts', "export * from '../games/mighty/cards';", ['game-homes']],
  ['src/lib/bots/registry.ts', "void import('$lib/games/duel/duel');", ['game-homes']],
  ['src/lib/bots/duel/worth.ts', "export * from '../mighty/style';", ['game-homes']],
  ['src/lib/ui/home/Home.svelte', component("void import('../games/duel/start');"), ['game-homes']],
  ['src/lib/ui/kit/Icon.svelte', component("void import('./IconButton.svelte');"), ['no-circles']],
  ['src/lib/games/game.ts', "export type { loadGame } from './registry';", ['no-circles']],
  ['src/lib/ui/games/duel/start.ts', "export * from '$lib/bots/duel/campaign/campaign';", []],
  ['src/routes/decks/+page.svelte', component("void import('$lib/ui/games/duel/start');"), []],
])('in %s, %j breaks %j', async (filePath, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId).sort()).toEqual(rules.map((rule) => `imports/${rule}`));
});
