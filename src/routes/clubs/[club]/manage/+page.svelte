<script lang="ts">
  import { page } from '$app/state';
  import ManagePage from '$lib/ui/club/manage/ManagePage.svelte';
</script>

<ManagePage id={page.params.club ?? ''} />
