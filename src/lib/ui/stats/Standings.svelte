<script lang="ts">
  import type { Standing } from '$lib/analysis/groups';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../app/formats';
  import { nameOf } from '../app/players';
  import type { LoadedHistory } from '../history/game-histories';
  import { toneOf, whole } from '../history/words';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';

  let { title, standings, gameHistory }: { title: string; standings: Standing[]; gameHistory: LoadedHistory } =
    $props();
</script>

<section class="panel">
  <h2 class="label">{title}</h2>
  <ol class="list">
    {#each standings as { player, place, games, won, lost, score } (player.id)}
      <li class="item" data-testid="standing">
        <span class={['place num mid', place === 1 ? 'gold' : 'muted']}>
          {#if place === 1}<Icon name="crown" size={18} /><span class="unseen">1</span>{:else}{place}{/if}
        </span>
        <Avatar id={player.avatar} size={34} />
        <span class="grow">
          <b class="clip">{nameOf(player)}</b>
          <small>{gameHistory.amount(games)} · {m.groups_wins({ count: won })}</small>
        </span>
        <b class={['num score', gameHistory.scored && toneOf(score)]}>
          {gameHistory.scored ? signed(score) : `${whole(won)}–${whole(lost)}`}
        </b>
      </li>
    {/each}
  </ol>
</section>

<style>
  .panel {
    padding-bottom: var(--s1);
  }
  ol {
    margin-top: var(--s1);
    padding: 0;
  }
  li {
    gap: 10px;
  }
  .place {
    width: 1.25rem;
  }
  .clip {
    display: block;
  }
  .score {
    font-size: 1.125rem;
  }
</style>
