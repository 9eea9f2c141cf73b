<script lang="ts">
  import { opponentDeck } from '$lib/bots/duel/building/drafter';
  import { cardsOf } from '$lib/games/duel/decks/deck';
  import { leadingTheme } from '$lib/games/duel/decks/makeup';
  import { m } from '$lib/paraglide/messages';
  import { levelName, nameOf } from '$lib/ui/app/players';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import { THEME_WORDS } from '../card/theme-words';
  import { nextOpponent } from './play';
  import { nextMatchId } from './progress';
  import { isOver, winsOf, type Run } from './run';
  import Standing from './Standing.svelte';

  /** How a run stands, and who comes next. */
  let { run }: { run: Run } = $props();

  // Apart, so that a change of the player's deck drafts no opponent anew.
  const seed = $derived(nextMatchId(run));
  const wins = $derived(winsOf(run));
  const theme = $derived(leadingTheme(cardsOf(opponentDeck(seed, wins))));
  const next = $derived(nextOpponent(run));
</script>

<section class="panel col">
  <Standing {run} />
  {#if !isOver(run)}
    <div class="row">
      <Avatar id={next.avatar} size={36} />
      <p class="grow">
        <b>{m.draft_next({ name: nameOf(next) })}</b>
        <small>{[levelName(next.bot ?? ''), theme && THEME_WORDS[theme].label()].filter(Boolean).join(' · ')}</small>
      </p>
    </div>
  {/if}
</section>
