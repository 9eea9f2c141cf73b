<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { MAX_NAME_LENGTH, tidyName } from '../../app/players';
  import { profile } from '../../app/profile.svelte';
  import { spelledOut } from '../../house/words';
  import Icon from '../../kit/Icon.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Loaded from '../../kit/Loaded.svelte';
  import { OnDemand } from '../../kit/on-demand.svelte';
  import Switch from '../../kit/Switch.svelte';
  import PrimerSheet from '../../learn/PrimerSheet.svelte';
  import { askForCoach, wantsCoach } from '../first-hand.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  /** What a guest is asked while the room waits. None of it stands between them and their seat. */
  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();

  const [game] = $derived(live.games);
  const primer = $derived(game.load.primer && new OnDemand(game.load.primer));
  const options = $derived(spelledOut(game.book, room.plan.terms.options));
  const isNewcomer = $derived(!profile.settings.choices.welcomed && !profile.settings.choices.primed);
  /** The name is taken as it is typed, since the table may start at any moment. */
  let isTyping = $state(false);
  let isReading = $state(false);

  function type(name: string): void {
    isTyping = true;
    profile.change({ name: tidyName(name) });
  }

  function confirm(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    isTyping = false;
    if (!profile.name) event.currentTarget.querySelector('input')?.focus();
  }

  function dismiss(): void {
    askForCoach(false);
    profile.choose('primed', true);
  }
</script>

{#if !profile.name || isTyping}
  <form class="panel chosen col" onsubmit={confirm}>
    <b id="ask-name">{m.room_ask_name()}</b>
    <div class="row">
      <input
        class="field"
        maxlength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        enterkeyhint="done"
        aria-label={m.your_name()}
        aria-describedby="ask-name"
        placeholder={m.your_name()}
        oninput={({ currentTarget }) => type(currentTarget.value)}
      />
      <button class="btn go">{m.room_name_done()}</button>
    </div>
  </form>
{/if}
{#if isNewcomer && primer && options}
  <section class="panel" aria-label={m.room_new_to({ game: game.name() })}>
    <div class="row">
      <button class="item grow" onclick={() => (isReading = true)}>
        <span class="gold"><Icon name="bulb" size={24} /></span>
        <span>{m.room_new_to({ game: game.name() })} <span class="gold offer">{m.room_primer()}</span></span>
      </button>
      <IconButton icon="close" label={m.room_know_it()} onclick={dismiss} />
    </div>
    <Switch label={m.room_coach_me()} note={m.room_coach_me_note()} checked={wantsCoach()} onchange={askForCoach} />
  </section>
  {#if isReading}
    <Loaded part={primer}>
      {#snippet children(write)}<PrimerSheet pages={write(options)} onclose={() => (isReading = false)} />{/snippet}
    </Loaded>
  {/if}
{/if}

<style>
  section {
    padding-block: var(--s1);
  }
  .offer {
    display: block;
  }
  .item {
    min-height: var(--tap);
  }
  .row :global(.tap) {
    margin-right: calc(-1 * var(--s2));
  }
</style>
