<script lang="ts">
  import '../duel.css';
  import * as v from 'valibot';
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { surpriseDeck } from '$lib/bots/duel/building/fill';
  import { seededRandom } from '$lib/core/random';
  import { fittedDeck } from '$lib/games/duel/decks/starters';
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '$lib/ui/app/players';
  import { profile } from '$lib/ui/app/profile.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { chooseForDuel, duelChoices } from '../choices';
  import DeckPicker from '../decks/DeckPicker.svelte';
  import { library } from '../decks/library.svelte';
  import { HUB_ADDRESS } from '../hub/address';
  import { chosenOptions, playBot } from '../start';
  import RulesAndLength from '../RulesAndLength.svelte';

  const KEY = 'duel/free';
  const lastTime = v.object({ deck: v.fallback(v.string(), ''), isSurprise: v.fallback(v.boolean(), false) });

  let failed = $state(false);
  let starting = false;
  const chosen = $derived(v.parse(lastTime, Object.assign({}, profile.settings.choices[KEY])));
  const options = $derived(chosenOptions());
  const theirs = $derived(library.rivalUnder(options, chosen.deck));
  const loading = library.load();

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    await loading;
    const cards = chosen.isSurprise
      ? surpriseDeck(options, seededRandom(Date.now()))
      : fittedDeck(options, theirs.cards);
    await playBot(options, [library.cardsUnder(options), cards], duelChoices().length).catch(() => (failed = true));
    starting = false;
  }
</script>

<div class="duel-screen">
  <Page title={m.hub_free_title()} back={HUB_ADDRESS}>
    {#await loading then}
      <RulesAndLength />
      <section class="panel col"><DeckPicker {options} /></section>
      <section class="panel col">
        {#if !chosen.isSurprise}
          <DeckPicker
            {options}
            label={m.free_duel_their_deck()}
            deck={theirs}
            onchoose={({ id }) => profile.amend(KEY, { deck: id })}
          />
          {#if theirs.plan}<small>{theirs.plan}</small>{/if}
        {/if}
        <Switch
          label={m.free_duel_surprise()}
          note={m.free_duel_surprise_note()}
          checked={chosen.isSurprise}
          onchange={(isSurprise) => profile.amend(KEY, { isSurprise })}
        />
        <Choice
          hideLabel
          label={m.bot_level()}
          options={BOT_LEVELS.map((value) => ({ value, label: levelName(value) }))}
          value={duelChoices().level}
          onchange={(level) => chooseForDuel({ level })}
        />
      </section>
    {/await}
    {#snippet footer()}
      <div class="col grow">
        {#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
        <button class="btn go" onclick={start}>{m.room_start()}</button>
      </div>
    {/snippet}
  </Page>
</div>

<style>
  section {
    gap: var(--s3);
  }
</style>
