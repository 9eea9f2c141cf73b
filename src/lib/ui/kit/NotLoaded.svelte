<script lang="ts">
  import { m } from '$lib/paraglide/messages';
</script>

<p class="panel" role="alert">{m.page_failed()}</p>

<style>
  p {
    position: fixed;
    z-index: 40;
    inset: auto var(--s3) var(--s4);
  }
</style>
