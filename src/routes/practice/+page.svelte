<script lang="ts">
  import PracticePage from '$lib/ui/practice/PracticePage.svelte';
</script>

<PracticePage />
