<script lang="ts">
  import { page } from '$app/state';
  import MatchPage from '$lib/ui/history/MatchPage.svelte';
</script>

<MatchPage matchId={page.params.match ?? ''} />
