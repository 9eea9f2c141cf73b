<script lang="ts">
  import OnePhonePage from '$lib/ui/duel/one-phone/OnePhonePage.svelte';
</script>

<OnePhonePage />
