<script lang="ts">
  import { page } from '$app/state';
  import PeoplePage from '$lib/ui/club/manage/PeoplePage.svelte';
</script>

<PeoplePage id={page.params.club ?? ''} />
