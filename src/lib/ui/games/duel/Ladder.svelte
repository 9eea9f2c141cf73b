<script lang="ts">
  import './duel.css';
  import { LADDER, LADDER_PRESET } from '$lib/bots/duel/ladder';
  import { PRESETS } from '$lib/games/duel/options';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import Art from './card/Art.svelte';
  import { duelChoices } from './choices';
  import DeckPicker from './decks/DeckPicker.svelte';
  import { RUNG_WORDS } from './rungs';
  import { playRung } from './start';

  const beaten = $derived(Math.min(duelChoices().rungs, LADDER.length));
  let failed = $state(false);
  let starting = false;

  async function play(index: number): Promise<void> {
    if (starting) return;
    starting = true;
    await playRung(index).catch(() => (failed = true));
    starting = false;
  }
</script>

<div class="duel-screen">
  <Page title={m.ladder()} subtitle={m.ladder_progress({ beaten, count: LADDER.length })}>
    {#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
    {#if beaten === LADDER.length}<p class="panel row mid gold"><Icon name="crown" /><b>{m.ladder_done()}</b></p>{/if}
    <ol class="col">
      {#each LADDER as { id, emblem }, index (id)}
        {const name = $derived(RUNG_WORDS[id].name())}
        <li class={['panel row', { chosen: index === beaten, locked: index > beaten }]}>
          <Art card={cardIn({ foreign: [] }, emblem)} size={56} />
          <div class="grow">
            <b>{index + 1}. {name}</b>
            {#if index < beaten}<span class="tag green"><Icon name="check" size={12} />{m.ladder_beaten()}</span>{/if}
            <small>{RUNG_WORDS[id].plan()}</small>
          </div>
          {#if index > beaten}
            <span class="tap muted" role="img" aria-label={m.ladder_locked()}><Icon name="lock" /></span>
          {:else}
            <button
              class={['btn sm', { go: index === beaten }]}
              aria-label={m.ladder_play_named({ name })}
              onclick={() => play(index)}
            >
              {m.ladder_play()}
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#snippet footer()}
      <div class="grow"><DeckPicker options={PRESETS[LADDER_PRESET]} /></div>
    {/snippet}
  </Page>
</div>

<style>
  ol {
    padding: 0;
  }
  li {
    flex-wrap: wrap;
    gap: 10px;
    padding: 10px;
  }
  li > .grow {
    flex-basis: 7rem;
  }
  li > :global(:last-child) {
    margin-left: auto;
  }
  b {
    font-size: 0.9375rem;
  }
  .locked :global(.art) {
    filter: grayscale(0.8) brightness(0.6);
  }
</style>
