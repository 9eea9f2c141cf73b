<script lang="ts">
  import { onDestroy } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { ImportReport } from '$lib/storage/backup/import';
  import { describe } from '../app/problems';
  import ProgressBar from '../history/ProgressBar.svelte';
  import { namesOf } from '../history/words';
  import IconButton from '../kit/IconButton.svelte';
  import { backups } from './backups.svelte';
  import WhoseSheet from './WhoseSheet.svelte';

  const { running, outcome } = $derived(backups);
  onDestroy(() => (backups.outcome = null));

  function linesOf(report: ImportReport): string[] {
    const { hands, known, damaged, decks, rules, matches, rooms, clubs, hasSettings, profiles, profileId } = report;
    const [updated, doubled] = [decks.updated + rules.updated, decks.doubled + rules.doubled];
    const [own, others] = [true, false].map((isOwn) => profiles.filter(({ id }) => (id === profileId) === isOwn));
    return [
      hands > 0 ? m.backup_added_games({ count: hands }) : m.backup_no_new_games(),
      known > 0 ? m.backup_known({ count: known }) : '',
      own.length > 0 ? m.backup_restored_profile({ name: namesOf(own) }) : '',
      others.length > 0 ? m.backup_added_profiles({ names: namesOf(others) }) : '',
      hasSettings ? m.backup_restored_settings() : '',
      decks.added > 0 ? m.backup_added_decks({ count: decks.added }) : '',
      rules.added > 0 ? m.house_backup_added({ count: rules.added }) : '',
      updated > 0 ? m.backup_updated({ count: updated }) : '',
      doubled > 0 ? m.backup_doubled({ count: doubled }) : '',
      report.hasPractice ? m.backup_added_practice() : '',
      rooms > 0 ? m.backup_added_rooms({ count: rooms }) : '',
      clubs > 0 ? m.backup_added_clubs({ count: clubs }) : '',
      matches > 0 ? m.backup_added_matches({ count: matches }) : '',
      damaged > 0 ? m.history_damaged({ count: damaged }) : '',
    ].filter(Boolean);
  }
</script>

{#if running}
  <div class="panel row">
    <ProgressBar label={running.job === 'export' ? m.backup_exporting() : m.backup_importing()} share={running.share} />
    <button class="btn sm" onclick={running.cancel}>{m.cancel()}</button>
  </div>
{:else if outcome?.kind === 'asking'}
  <WhoseSheet question={outcome.question} onanswer={outcome.answer} onclose={() => (backups.outcome = null)} />
{:else if outcome}
  <div class={['panel row outcome', outcome.kind]} data-testid="backup-outcome">
    {#if outcome.kind === 'refused'}
      {const { problem, importRest } = $derived(outcome)}
      <div class="grow col" role="alert">
        <p><b class="bad">{describe(problem)}</b> {m.backup_unchanged()}</p>
        {#if importRest}
          <button class="btn sm" onclick={importRest}>{m.backup_import_rest()}</button>
        {/if}
      </div>
    {:else if outcome.kind === 'imported'}
      {const [first, ...rest] = $derived(linesOf(outcome.report))}
      <p class="grow" role="status"><b class="good">{first}</b> {rest.join(' ')}</p>
    {:else if outcome.kind === 'cancelled'}
      <p class="grow" role="status"><b>{m.backup_cancelled()}</b> {m.backup_unchanged()}</p>
    {:else if outcome.kind === 'unsent'}
      <div class="grow col">
        <p role="status">{m.backup_unsent()}</p>
        <button class="btn go sm" onclick={outcome.send}>{m.backup_send()}</button>
      </div>
    {:else if outcome.kind === 'unsure'}
      <p class="grow" role="alert">{m.backup_unsure()}</p>
    {:else}
      <p class="grow" role="status">
        <b class="good">{m.backup_exported({ count: outcome.hands })}</b>
        {outcome.forMoving ? m.backup_move_private() : ''}
        {outcome.tooLarge ? m.backup_over_limit() : ''}
      </p>
    {/if}
    <IconButton icon="close" label={m.dismiss()} onclick={() => (backups.outcome = null)} />
  </div>
{/if}

<style>
  .outcome {
    gap: 0;
    padding: var(--s2) 2px var(--s2) var(--s4);
    box-shadow: inset 0 0 0 1.5px var(--good);
    animation: rise-in var(--m-sheet) var(--ease);
  }
  .cancelled,
  .unsent,
  .unsure {
    box-shadow: inset 0 0 0 1.5px var(--gold-lo);
  }
  .refused {
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
</style>
