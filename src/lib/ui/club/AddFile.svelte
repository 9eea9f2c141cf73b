<script lang="ts">
  import { checkLines, readClubFile, type FileTrouble, type PackedClub } from '$lib/club/file';
  import { m } from '$lib/paraglide/messages';
  import { backups } from '../backup/backups.svelte';
  import BackupStatus from '../backup/BackupStatus.svelte';
  import FileButton from '../backup/FileButton.svelte';
  import ProgressBar from '../history/ProgressBar.svelte';
  import Failure from './Failure.svelte';
  import { ledgers } from './ledgers.svelte';

  const TROUBLES: Record<Exclude<FileTrouble, 'foreign'>, () => string> = {
    tooLarge: m.club_file_too_large,
    tooDeep: m.club_file_damaged,
    damaged: m.club_file_damaged,
    cutShort: m.club_file_cut_short,
    newer: m.club_file_newer,
  };

  /** Takes a club's file, or the room games of a member's backup. */
  let { kind }: { kind: string } = $props();
  let share: number | null = $state(null);
  let outcome: { isRefusal: boolean; text: () => string; addRest?: () => void } | null = $state.raw(null);

  async function merge(club: PackedClub, pastDamage: boolean): Promise<void> {
    outcome = null;
    await ledgers.attempt(async (clubs) => {
      const { sound, damaged } = await checkLines(club.lines, async (done) => {
        share = done / club.lines.length;
        await new Promise((resolve) => setTimeout(resolve));
      });
      if (damaged.length > 0 && !pastDamage) {
        const text = (): string => m.club_file_bad_lines({ count: damaged.length });
        outcome = { isRefusal: true, text, addRest: () => void merge(club, true) };
        return;
      }
      // An old file must not bring back a key that has been replaced.
      const key = (await clubs.read(club.id, async (_, card) => (card.isGuessed ? null : card.key))) ?? club.key;
      const fresh = await clubs.merge(club.id, sound, { key, isGuessed: false });
      await ledgers.recover(clubs, club.id, fresh);
      await ledgers.collect();
      const text = (): string => (fresh.length > 0 ? m.club_file_added({ count: fresh.length }) : m.club_file_known());
      outcome = { isRefusal: false, text };
    });
    share = null;
  }

  async function take(file: File): Promise<void> {
    if (share !== null) return;
    backups.outcome = outcome = null;
    const club = await ledgers.attempt(() => readClubFile(file));
    if (club === 'foreign') await backups.import(file, { groupOnly: true });
    else if (typeof club === 'string') outcome = { isRefusal: true, text: TROUBLES[club] };
    else if (club) await merge(club, false);
  }
</script>

<FileButton {kind} icon="down" label={m.club_add_file()} onfile={take} />
<BackupStatus />
{#if share !== null}
  <ProgressBar label={m.backup_importing()} {share} />
{:else if outcome}
  <div class="col outcome" data-testid="ledger-outcome">
    {#if outcome.isRefusal}
      <p role="alert"><b class="bad">{outcome.text()}</b> {m.backup_unchanged()}</p>
      {#if outcome.addRest}<button class="btn sm" onclick={outcome.addRest}>{m.backup_import_rest()}</button>{/if}
    {:else}
      <p role="status"><b class="good">{outcome.text()}</b></p>
    {/if}
  </div>
{/if}
<Failure />

<style>
  .outcome {
    justify-content: center;
    padding-block: var(--s1);
  }
</style>
