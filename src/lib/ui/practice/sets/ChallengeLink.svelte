<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { openChallenge } from '$lib/practice/challenge-link';
  import { keepRival, keepSet } from '$lib/practice/sets';
  import { describe } from '../../app/problems';
  import { profile } from '../../app/profile.svelte';
  import { alreadyReported, shelves } from '../../app/store.svelte';
  import DeadEnd from '../../kit/DeadEnd.svelte';
  import { setAddress } from '../addresses';
  import { practiceChanged } from '../shelf.svelte';

  /** Keeps what a link brings, and goes on to its page. */
  let { code }: { code: string } = $props();

  /** Gives what is wrong with the link, if anything. */
  async function take(): Promise<string | null> {
    const { practice } = shelves;
    const challenge = await openChallenge(code);
    if (!challenge.ok) return describe(challenge.problem);
    const { set, rival } = challenge.value;
    await keepSet(practice, set, Date.now()).catch(alreadyReported);
    await keepRival(practice, set.id, rival, profile.name).catch(alreadyReported);
    practiceChanged();
    await goto(setAddress(set.id), { replaceState: true });
    return null;
  }
</script>

{#await untrack(take) then problem}
  {#if problem}<DeadEnd text={problem} />{/if}
{:catch}
  <DeadEnd text={m.page_failed()} />
{/await}
