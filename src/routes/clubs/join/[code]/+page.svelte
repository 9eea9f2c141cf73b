<script lang="ts">
  import { page } from '$app/state';
  import JoinPage from '$lib/ui/club/JoinPage.svelte';
</script>

<JoinPage code={page.params.code ?? ''} />
