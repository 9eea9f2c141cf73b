<script lang="ts">
  import { page } from '$app/state';
  import PadPage from '$lib/ui/club/pad/PadPage.svelte';
</script>

<PadPage clubId={page.params.club ?? ''} pageId={page.params.sheet ?? ''} />
