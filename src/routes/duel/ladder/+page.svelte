<script lang="ts">
  import CampaignPage from '$lib/ui/games/duel/campaign/CampaignPage.svelte';
</script>

<CampaignPage />
