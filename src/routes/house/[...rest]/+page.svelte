<script lang="ts">
  import { page } from '$app/state';
  import HouseRoute from '$lib/ui/house/HouseRoute.svelte';
</script>

<HouseRoute path={page.params.rest ?? ''} />
