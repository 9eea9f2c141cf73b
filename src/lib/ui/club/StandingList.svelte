<script lang="ts">
  import type { Ranked, Ranking } from '$lib/club/standings';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../app/formats';
  import { percent, toneOf, whole } from '../history/words';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import type { Club, Scale } from './club';
  import { roundAverage } from './reports';

  const AT_FIRST = 10;

  interface Props {
    club: Club;
    scale: Scale;
    ranked: Ranked[];
    by?: Ranking;
    /** The hands needed to rank. */
    least?: number;
  }
  let { club, scale, ranked, by = 'total', least = 0 }: Props = $props();
  let showsAll = $state(false);
  const { scored, amount } = $derived(scale.gameHistory);
  const shown = $derived(
    ranked.filter(({ person }, index) => showsAll || index < AT_FIRST || person.id === club.ownId),
  );

  function figuresOf({ hands, played, roles, total, average }: Ranked): {
    value: number;
    text: string;
    facts: string[];
  } {
    if (!scored) {
      const text = by === 'average' ? percent(average ?? 0) : `${whole(played.won)}–${whole(played.lost)}`;
      return { value: 0, text, facts: [amount(hands)] };
    }
    if (by in roles) {
      const { games, won, score } = roles[by];
      return { value: score, text: signed(score), facts: [amount(games), m.club_wins({ count: won })] };
    }
    const each = roundAverage(average ?? 0);
    const [value, other] =
      by === 'total' ? [total, m.club_each({ score: signed(each) })] : [each, `${m.total()} ${signed(total)}`];
    return { value, text: signed(value), facts: average === null ? [m.club_old_total()] : [amount(hands), other] };
  }
</script>

<section class="panel">
  <h2 class="label">{scale.label}</h2>
  <ol class="list">
    {#each shown as standing (standing.person.id)}
      {const { person, place } = $derived(standing)}
      {const { value, text, facts } = $derived(figuresOf(standing))}
      <li class="item" data-testid="standing">
        <span class={['place num mid', place === 1 ? 'gold' : 'muted']}>
          {#if place === 1}<Icon name="crown" size={18} /><span class="unseen">1</span>{:else}{place ?? '–'}{/if}
        </span>
        <Avatar id={person.avatar} size={34} />
        <span class="grow">
          <b class={{ gold: person.id === club.ownId }}>{club.nameOf(person.id)}</b>
          <small>{[...facts, ...(place === null ? [m.club_needs({ count: least })] : [])].join(' · ')}</small>
        </span>
        <b class={['num score', scored && toneOf(value)]}>{text}</b>
      </li>
    {/each}
  </ol>
  {#if shown.length < ranked.length}
    <button class="link" onclick={() => (showsAll = true)}>
      {m.show_more({ count: ranked.length - shown.length })}
    </button>
  {/if}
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
  .grow {
    overflow-wrap: anywhere;
  }
  .place {
    min-width: 1.25rem;
  }
  .score {
    font-size: 1.125rem;
  }
  .link {
    width: 100%;
  }
</style>
