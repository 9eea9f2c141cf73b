<script lang="ts">
  import { page } from '$app/state';
  import RoomsClub from '$lib/ui/club/RoomsClub.svelte';
</script>

<RoomsClub room={page.params.room ?? ''} day={page.params.day} />
