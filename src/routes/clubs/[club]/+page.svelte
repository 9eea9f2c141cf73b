<script lang="ts">
  import { page } from '$app/state';
  import ClubPage from '$lib/ui/club/ClubPage.svelte';
</script>

<ClubPage id={page.params.club ?? ''} />
