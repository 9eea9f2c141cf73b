<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { HISTORY } from '$lib/ui/history/addresses';
  import ReplayPage from '$lib/ui/replay/ReplayPage.svelte';
  import { storedSource } from '$lib/ui/replay/sources';

  const match = $derived(page.params.match ?? '');
  const number = $derived(Number(page.params.number));
</script>

{#key `${match}/${number}`}<ReplayPage finding={untrack(() => storedSource(match, number))} back={HISTORY} />{/key}
