<script lang="ts">
  import { page } from '$app/state';
  import SoloTable from '$lib/ui/table/SoloTable.svelte';

  const id = $derived(page.params.id ?? '');
</script>

{#key id}<SoloTable {id} />{/key}
