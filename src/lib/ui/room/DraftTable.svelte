<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { OpenDraft } from '$lib/room/drafts';
  import type { TableSnapshot, Trouble } from '$lib/table/table';
  import { nameOf } from '../app/players';
  import { gameUi } from '../games/registry';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import type { LiveRoom } from './live-room.svelte';

  interface Props {
    live: LiveRoom;
    draft: OpenDraft;
    snapshot: TableSnapshot;
    onleave: () => void;
    corner: Snippet;
    troubleNotice: Snippet<[trouble: Trouble]>;
  }
  /** Stands in for a table while its players pick. */
  let { live, draft, snapshot, onleave, corner, troubleNotice }: Props = $props();
  const entries = new OnDemand(async () => (await gameUi(snapshot.game).load.entries?.()) ?? null);

  const rival = $derived(snapshot.seats[1 - snapshot.ownSeats[0]].member);
  const other = $derived.by(() => {
    const name = nameOf(rival);
    if (!draft.other) return m.trouble_waiting({ names: name });
    return draft.other.isReady
      ? m.draft_other_ready({ name })
      : m.draft_other_picking({ name, count: draft.other.picks });
  });
  /** A table is waiting for its first deal all through a draft, so only an absence is news. */
  const trouble = $derived.by((): Trouble | null => {
    if (snapshot.secondsToWait !== null) return { kind: 'waitingFor', members: [rival] };
    return snapshot.trouble?.kind === 'notSaved' ? snapshot.trouble : null;
  });
</script>

<div class="draft">
  <Loaded part={entries}>
    {#snippet children(loaded)}
      {#if loaded?.draft}
        <loaded.draft.Screen
          seed={draft.seed}
          own={draft.own}
          {other}
          onchange={(drafted) => live.does?.drafts.change(drafted)}
          {onleave}
          {corner}
        />
      {/if}
    {/snippet}
  </Loaded>
  {#if trouble}{@render troubleNotice(trouble)}{/if}
</div>

<style>
  .draft {
    position: relative;
    height: 100%;
  }
</style>
