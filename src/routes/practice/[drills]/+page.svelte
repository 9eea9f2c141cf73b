<script lang="ts">
  import { page } from '$app/state';
  import { profile } from '$lib/ui/app/profile.svelte';
  import DrillsPage from '$lib/ui/practice/drills/DrillsPage.svelte';

  const skill = $derived(page.params.drills ?? '');
</script>

{#key `${profile.id}/${skill}`}<DrillsPage {skill} />{/key}
