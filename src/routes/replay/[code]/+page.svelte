<script lang="ts">
  import { page } from '$app/state';
  import ReplayPage from '$lib/ui/replay/ReplayPage.svelte';
  import { linkedSource } from '$lib/ui/replay/sources';

  const code = $derived(page.params.code ?? '');
</script>

{#key code}<ReplayPage finding={linkedSource(code)} back="#/" />{/key}
