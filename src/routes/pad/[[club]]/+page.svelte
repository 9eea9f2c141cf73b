<script lang="ts">
  import { page } from '$app/state';
  import PadStart from '$lib/ui/club/pad/PadStart.svelte';
</script>

<PadStart clubId={page.params.club} />
