<script lang="ts">
  import { page } from '$app/state';
  import ChallengeLink from '$lib/ui/practice/sets/ChallengeLink.svelte';
  import ChallengePage from '$lib/ui/practice/sets/ChallengePage.svelte';

  const code = $derived(page.params.code ?? '');
</script>

{#key code}
  {#if code.startsWith('challenge-')}<ChallengePage id={code} />{:else}<ChallengeLink {code} />{/if}
{/key}
