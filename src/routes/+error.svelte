<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
</script>

<!-- This loads with the app, since it must show when nothing else can be fetched. So it does without the kit's Page. -->
<main class="col mid lone">
  <h1>Pocket Table</h1>
  <p class="panel why" role="status">{page.status === 404 ? m.page_missing() : m.page_failed()}</p>
  <a class="btn" href="#/">{m.home()}</a>
</main>
