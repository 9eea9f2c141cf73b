<script lang="ts">
  import { loadGame } from '$lib/games/registry';
  import { m } from '$lib/paraglide/messages';
  import { newId } from '../app/ids';
  import { botPlayer } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import { startSolo } from '../table/solo';
  import { loadTeaching } from './courses';
  import type { Course } from './lesson';

  /** `replaces` keeps the page that it is on out of the browser's history. */
  let { course, isNext, replaces = false }: { course: Course; isNext: boolean; replaces?: boolean } = $props();
  let starting = $state(false);
  let failed = $state(false);

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    await startFirstGame(course.game, replaces).catch(() => (failed = true));
    starting = false;
  }

  /** One real game under the usual rules against novices, with the coach beside the player. */
  async function startFirstGame(gameId: string, replaceState: boolean): Promise<void> {
    const [game] = await Promise.all([loadGame(gameId), loadTeaching(gameId), import('./Companion.svelte')]);
    if (!game) throw new Error(`No game is registered as ${gameId}.`);
    const id = newId();
    profile.choose('coached', id);
    profile.choose('welcomed', true);
    const [options] = Object.values(game.presets);
    const bots = Array.from({ length: game.seats(options) - 1 }, (_, index) => botPlayer(index, 'novice'));
    await startSolo({ id, game: gameId, options, length: 1, bots }, replaceState);
  }
</script>

<button class={['btn', { go: isNext }]} aria-busy={starting} onclick={start}>
  <Icon name="play" size={14} />{course.firstGame()}
</button>
{#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
