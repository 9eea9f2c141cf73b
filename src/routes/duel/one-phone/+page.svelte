<script lang="ts">
  import OnePhonePage from '$lib/ui/games/duel/one-phone/OnePhonePage.svelte';
</script>

<OnePhonePage />
