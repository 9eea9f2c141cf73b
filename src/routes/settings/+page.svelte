<script lang="ts">
  import SettingsPage from '$lib/ui/settings/SettingsPage.svelte';
</script>

<SettingsPage />
