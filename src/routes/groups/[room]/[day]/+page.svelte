<script lang="ts">
  import { page } from '$app/state';
  import EveningPage from '$lib/ui/stats/EveningPage.svelte';
</script>

<EveningPage room={page.params.room ?? ''} day={page.params.day ?? ''} />
