<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { SetResults } from '$lib/practice/sets';
  import { playSet } from './play';
  import { linkForSet } from './send';
  import ShareButton from './ShareButton.svelte';

  /** The foot of a set's page: `Play` until every deal is played, and then the ways to send it. */
  let { results, children }: { results: SetResults; children?: Snippet } = $props();

  let failed = $state(false);
  const isAnswer = $derived(results.rivals.length > 0);
  const title = $derived(isAnswer ? m.challenge_send_back() : m.challenge_a_friend());
  const words = $derived(isAnswer ? m.challenge_answer() : m.challenge_invitation({ count: results.deals.length }));
</script>

{#if results.own.includes(null)}
  {#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
  <button class="btn go grow" onclick={() => playSet(results).catch(() => (failed = true))}>{m.set_play()}</button>
{:else}
  <ShareButton class={children ? 'btn grow' : 'btn go grow'} {title} what={() => `${words}\n${linkForSet(results)}`}>
    {title}
  </ShareButton>
  {@render children?.()}
{/if}
