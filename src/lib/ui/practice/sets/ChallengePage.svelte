<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { readSet, removeChallenge } from '$lib/practice/sets';
  import { Query } from '../../history/query.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import DeadEnd from '../../kit/DeadEnd.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Page from '../../kit/Page.svelte';
  import { PRACTICE } from '../addresses';
  import { practiceChanged, practiceShelf } from '../shelf.svelte';
  import { challengeTitle } from './challenge-words';
  import PlaySet from './PlaySet.svelte';
  import SetScores from './SetScores.svelte';

  let { id }: { id: string } = $props();

  const found = new Query(() => readSet(practiceShelf(), id));
  const results = $derived(found.value);
  let isRemoving = $state(false);

  async function remove(): Promise<void> {
    await removeChallenge(practiceShelf(), id);
    await goto(PRACTICE, { replaceState: true });
    practiceChanged();
  }
</script>

{#if results}
  <Page title={m.challenge()} subtitle={challengeTitle(results)} back={PRACTICE}>
    {#snippet corner()}<IconButton
        icon="trash"
        label={m.challenge_remove()}
        onclick={() => (isRemoving = true)}
      />{/snippet}
    <p class="muted mid">{results.own.includes(null) ? m.challenge_how() : m.challenge_compare()}</p>
    <SetScores {results} />
    {#snippet footer()}<PlaySet {results} />{/snippet}
  </Page>
  {#if isRemoving}
    <Confirm
      action={m.challenge_remove()}
      text={m.challenge_remove_note()}
      onconfirm={remove}
      onclose={() => (isRemoving = false)}
    />
  {/if}
{:else if results === null || found.failed}
  <DeadEnd text={found.failed ? m.page_failed() : m.challenge_missing()} />
{/if}
