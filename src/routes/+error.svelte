<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
</script>

<!-- This loads with the app, since it must show when nothing else can be fetched. So it does without the kit's Page. -->
<main class="col mid">
  <h1>Pocket Table</h1>
  <p class="panel" role="status">{page.status === 404 ? m.page_missing() : m.page_failed()}</p>
  <a class="btn" href="#/">{m.home()}</a>
</main>

<style>
  main {
    gap: var(--s4);
    justify-content: safe center;
    max-width: 480px;
    height: 100%;
    margin: auto;
    padding: var(--s4) var(--s3);
    overflow-y: auto;
  }
  p {
    padding: var(--s5) var(--s4);
    font-size: var(--t-action);
  }
</style>
