<script lang="ts">
  import { page } from '$app/state';
  import ReplayPage from '$lib/ui/replay/ReplayPage.svelte';
  import { linkedShowing } from '$lib/ui/replay/sources';

  const code = $derived(page.params.code ?? '');
</script>

{#key code}<ReplayPage finding={linkedShowing(code)} back="#/" />{/key}
