<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import type { Course } from './lesson';
  import { startFirstGame } from './first-game';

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
</script>

<button class={['btn', { go: isNext }]} aria-busy={starting} onclick={start}>
  <Icon name="play" size={14} />{course.firstGame()}
</button>
{#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
