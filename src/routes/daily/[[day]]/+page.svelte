<script lang="ts">
  import { page } from '$app/state';
  import DailyPage from '$lib/ui/practice/sets/DailyPage.svelte';
</script>

<DailyPage asked={page.params.day} />
