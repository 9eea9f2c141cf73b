<script lang="ts">
  import { mergeTallies, type SegmentTally } from '$lib/analysis/tallies';
  import { m } from '$lib/paraglide/messages';
  import { NO_COUNT } from '$lib/records/entry';
  import Icon from '../kit/Icon.svelte';
  import { CLUBS } from './addresses';
  import Figures from './Figures.svelte';
  import type { GameHistories } from './game-histories';
  import { whole } from './words';

  let { segments, gameHistories }: { segments: SegmentTally[]; gameHistories: GameHistories } = $props();

  const games = $derived(
    Object.keys(gameHistories).filter((game) => segments.some((segment) => segment.game === game)),
  );
  const all = $derived(mergeTallies(segments).all ?? NO_COUNT);
  const figures = $derived([
    { value: whole(all.games), label: m.stats_games({ count: all.games }) },
    ...games.map((game) => {
      const tally = mergeTallies(segments.filter((segment) => segment.game === game));
      const { label, count = NO_COUNT } = gameHistories[game].highlight(tally);
      return { value: `${whole(count.won)}/${whole(count.games)}`, label };
    }),
  ]);
</script>

<section class="panel">
  <Figures {figures} />
  <nav class="row" aria-label={m.history()}>
    <a class="row grow mid gold" href="#/stats"><Icon name="sheet" size={18} /><b>{m.stats()}</b></a>
    <a class="row grow mid gold" href={CLUBS}><Icon name="friend" size={18} /><b>{m.clubs()}</b></a>
  </nav>
</section>

<style>
  .panel {
    padding-bottom: 0;
  }
  nav {
    flex-wrap: wrap;
    margin-top: 10px;
    border-top: 1px solid #ffffff12;
  }
  a {
    min-width: max-content;
    min-height: var(--tap);
    text-decoration: none;
  }
</style>
