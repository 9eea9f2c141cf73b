<script lang="ts">
  import { checkRules } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import Differences from '../../house/Differences.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { describeTerms, presetOf, type RoomGame, usualTerms } from '../games';
  import { shownRules } from '../prompts/shown-rules.svelte';
  import { withRules } from '../table-size';
  import TermsEditor from './TermsEditor.svelte';

  interface Props {
    game: RoomGame;
    title: string;
    /** Terms that someone else has set. Without them the player sets their own. */
    given?: Terms;
    /** Whether those may be a draft's. */
    mayDraft?: boolean;
    action: string;
    onconfirm: (terms: Terms) => void;
    /** Adds a button that says no, as closing the sheet then does too. */
    ondecline?: () => void;
    onclose?: () => void;
  }
  /** The last step before a game: its terms, and what the player brings to it. */
  let { game, title, given, mayDraft = false, action, onconfirm, ondecline, onclose }: Props = $props();
  let edited: Terms | undefined = $state.raw();
  let isDraft = $state(false);
  const loading = $derived(game.load.entries?.());

  function confirm(terms: Terms): void {
    shownRules.add(terms, game.book);
    onconfirm(terms);
    onclose?.();
  }
</script>

<Sheet {title} onclose={() => (ondecline ?? onclose)?.()}>
  {#await loading then entries}
    {const own = $derived(edited ?? usualTerms(game))}
    {const draft = $derived(isDraft && entries?.draft)}
    {const terms = $derived(given ?? (draft ? { ...withRules(game.book, own, draft.options), draft: true } : own))}
    {#if given}
      <p>
        <b>{describeTerms(game, given)}</b><small>
          {given.draft ? m.draft_room_note() : presetOf(game, given)?.note()}
        </small>
      </p>
      <Differences book={game.book} options={given.options} />
    {:else}
      {#if mayDraft && entries?.draft}
        <Choice
          hideLabel
          label={m.decks()}
          options={[
            { value: false, label: m.draft_own_decks() },
            { value: true, label: m.draft_title() },
          ]}
          value={isDraft}
          onchange={(value) => (isDraft = value)}
        />
        {#if isDraft}<small>{m.draft_room_note()}</small>{/if}
      {/if}
      <TermsEditor {game} terms={own} hasRules={!isDraft} onchange={(next) => (edited = next)} />
    {/if}
    {const rules = $derived(checkRules(game.book, terms.options))}
    {#if entries && rules.ok && !terms.draft}<entries.EntryPicker options={rules.value} />{/if}
    <div class="row">
      {#if ondecline}<button class="btn grow" onclick={ondecline}>{m.room_decline()}</button>{/if}
      <button class="btn go grow" disabled={!rules.ok} onclick={() => confirm(terms)}>{action}</button>
    </div>
  {:catch}
    <p role="alert">{m.page_failed()}</p>
  {/await}
</Sheet>
