<script lang="ts">
  import ClubsPage from '$lib/ui/club/ClubsPage.svelte';
</script>

<ClubsPage />
