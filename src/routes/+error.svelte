<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
</script>

<DeadEnd text={page.status === 404 ? m.page_missing() : m.page_failed()} />
