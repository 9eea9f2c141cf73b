<script lang="ts">
  import { page } from '$app/state';
  import EveningPage from '$lib/ui/club/EveningPage.svelte';
</script>

<EveningPage id={page.params.club ?? ''} day={page.params.day ?? ''} />
