<script lang="ts">
  import { checkRules } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import Differences from '../../house/Differences.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { describeTerms, presetOf, type RoomGame, usualTerms } from '../games';
  import { shownRules } from '../prompts/shown-rules.svelte';
  import TermsEditor from './TermsEditor.svelte';

  interface Props {
    game: RoomGame;
    title: string;
    /** Terms that someone else has set. Without them the player sets their own. */
    given?: Terms;
    action: string;
    onconfirm: (terms: Terms) => void;
    /** Adds a button that says no, as closing the sheet then does too. */
    ondecline?: () => void;
    onclose?: () => void;
  }
  /** The last step before a game: its terms, and what the player brings to it. */
  let { game, title, given, action, onconfirm, ondecline, onclose }: Props = $props();
  let edited: Terms | undefined = $state.raw();
  const loading = $derived(game.load.entries?.());

  function confirm(terms: Terms): void {
    shownRules.add(terms, game.book);
    onconfirm(terms);
    onclose?.();
  }
</script>

<Sheet {title} onclose={() => (ondecline ?? onclose)?.()}>
  {#await loading then entries}
    {const terms = $derived(given ?? edited ?? usualTerms(game))}
    {#if given}
      <p><b>{describeTerms(game, given)}</b><small>{presetOf(game, given)?.note()}</small></p>
      <Differences book={game.book} options={given.options} />
    {:else}
      <TermsEditor {game} {terms} onchange={(next) => (edited = next)} />
    {/if}
    {const rules = $derived(checkRules(game.book, terms.options))}
    {#if entries && rules.ok}<entries.EntryPicker options={rules.value} />{/if}
    <div class="row">
      {#if ondecline}<button class="btn grow" onclick={ondecline}>{m.room_decline()}</button>{/if}
      <button class="btn go grow" disabled={!rules.ok} onclick={() => confirm(terms)}>{action}</button>
    </div>
  {:catch}
    <p role="alert">{m.page_failed()}</p>
  {/await}
</Sheet>
