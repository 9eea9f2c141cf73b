<script lang="ts">
  import * as v from 'valibot';
  import { fittedDeck } from '$lib/games/duel/decks/starters';
  import { m } from '$lib/paraglide/messages';
  import { MAX_NAME_LENGTH } from '$lib/ui/app/players';
  import { profile } from '$lib/ui/app/profile.svelte';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { startSolo } from '$lib/ui/table/solo';
  import { duelChoices } from '../choices';
  import DeckPicker from '../decks/DeckPicker.svelte';
  import { library, type Deck } from '../decks/library.svelte';
  import { HUB_ADDRESS } from '../hub/address';
  import { chosenOptions } from '../start';
  import { areNamesakes, peopleNamed } from './people';
  import RulesAndLength from '../RulesAndLength.svelte';

  const KEY = 'duel/one-phone';
  const pair = v.pipe(v.array(v.string()), v.length(2));
  const lastTime = v.fallback(v.object({ names: pair, decks: pair }), () => ({
    names: [profile.name, ''],
    decks: ['', ''],
  }));

  const { names, decks } = $state(v.parse(lastTime, profile.settings.choices[KEY]));
  let refusal: (() => string) | null = $state(null);
  let starting = false;
  const options = $derived(chosenOptions());
  const people = $derived(peopleNamed(names, profile));

  /** Until they choose, the first has the owner's usual deck and the second another starter. */
  function deckOf(seat: number): Deck {
    if (seat === 1) return library.rivalUnder(options, decks[seat]);
    return library.offeredUnder(options).find(({ id }) => id === decks[seat]) ?? library.chosenUnder(options);
  }

  async function start(): Promise<void> {
    refusal = areNamesakes(people) ? m.one_phone_namesakes : null;
    if (refusal || starting) return;
    starting = true;
    profile.choose(KEY, $state.snapshot({ names, decks }));
    const entries = people.map((_, seat) => fittedDeck(options, deckOf(seat).cards));
    await startSolo({ game: 'duel', options, length: duelChoices().length, people, bots: [], entries }, true).catch(
      () => (refusal = m.page_failed),
    );
    starting = false;
  }
</script>

<Page title={m.one_phone_title()} back={HUB_ADDRESS}>
  <p class="muted">{m.one_phone_intro()}</p>
  {#await library.load() then}
    {#each people as { avatar }, seat (seat)}
      {const number = $derived(seat + 1)}
      <section class="panel col" aria-label={m.one_phone_player({ number })}>
        <div class="row">
          <Avatar id={avatar} size={44} />
          <input
            bind:value={names[seat]}
            class="field"
            maxlength={MAX_NAME_LENGTH}
            autocomplete="off"
            oninput={() => (refusal = null)}
            aria-label={m.one_phone_name({ number })}
            placeholder={m.one_phone_name({ number })}
          />
        </div>
        <DeckPicker
          {options}
          label={m.one_phone_deck()}
          deck={deckOf(seat)}
          onchoose={({ id }) => (decks[seat] = id)}
        />
      </section>
    {/each}
    <RulesAndLength />
  {/await}
  {#snippet footer()}
    <div class="col grow">
      {#if refusal}<p class="bad" role="alert">{refusal()}</p>{/if}
      <button class="btn go" onclick={start}>{m.room_start()}</button>
    </div>
  {/snippet}
</Page>

<style>
  section {
    gap: var(--s3);
  }
</style>
