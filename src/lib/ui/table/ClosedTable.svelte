<script lang="ts" module>
  import type { Problem } from '$lib/core/problem';

  export type Closure = 'notSaved' | 'damaged' | 'unreadable' | 'otherTab' | Problem;
</script>

<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { handsOfMatch } from '$lib/storage/hands';

  import { profile } from '../app/profile.svelte';
  import { shelves } from '../app/store.svelte';
  import { matchScoresOf } from '../history/sheets';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { describe } from '../app/problems';
  import ScoreSheet from './ScoreSheet.svelte';

  /** Says why an address leads to no running table. */
  let { id, why, onreopen }: { id: string; why: Closure; onreopen: () => void } = $props();
</script>

{#if why === 'otherTab'}
  <DeadEnd text={m.match_in_other_tab()}><button class="btn go" onclick={onreopen}>{m.play_here()}</button></DeadEnd>
{:else if why === 'notSaved'}
  {#await handsOfMatch(shelves.hands, profile.id, id).catch(() => []) then hands}
    <DeadEnd text={hands.length > 0 ? m.match_is_over() : m.match_missing()}>
      {#if hands.length > 0}
        <div class="panel"><ScoreSheet {...matchScoresOf(hands)} ownId={profile.id} /></div>
      {/if}
    </DeadEnd>
  {/await}
{:else}
  <DeadEnd text={why === 'damaged' ? m.match_damaged() : why === 'unreadable' ? m.page_failed() : describe(why)} />
{/if}
