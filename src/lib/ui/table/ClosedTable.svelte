<script lang="ts" module>
  import type { Problem } from '$lib/core/problem';

  export type Closure = 'notSaved' | 'damaged' | 'unreadable' | 'otherTab' | Problem;
</script>

<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { handsOfMatch } from '$lib/storage/hands';
  import type { TableSnapshot } from '$lib/table/table';
  import { profile } from '../app/profile.svelte';
  import { shelves } from '../app/store.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { describe } from '../app/problems';
  import KeptResult from '../replay/KeptResult.svelte';

  interface Props {
    id: string;
    why: Closure;
    onreopen: () => void;
    onleave: () => void;
    onagain: (ended: TableSnapshot) => void;
  }
  /** Says why an address leads to no running table. */
  let { id, why, onreopen, onleave, onagain }: Props = $props();
</script>

{#if why === 'otherTab'}
  <DeadEnd text={m.match_in_other_tab()}><button class="btn go" onclick={onreopen}>{m.play_here()}</button></DeadEnd>
{:else if why === 'notSaved'}
  {#await handsOfMatch(shelves.hands, profile.id, id).catch(() => []) then hands}
    {#if hands.length > 0}<KeptResult {hands} {onleave} {onagain} />{:else}<DeadEnd text={m.match_missing()} />{/if}
  {/await}
{:else}
  <DeadEnd text={why === 'damaged' ? m.match_damaged() : why === 'unreadable' ? m.page_failed() : describe(why)} />
{/if}
