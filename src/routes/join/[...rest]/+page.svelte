<script lang="ts">
  import RoomRoute from '$lib/ui/room/RoomRoute.svelte';
</script>

<RoomRoute />
