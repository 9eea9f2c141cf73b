<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import { findLesson } from '$lib/ui/learn/courses';
  import LessonList from '$lib/ui/learn/LessonList.svelte';
  import LessonPage from '$lib/ui/learn/LessonPage.svelte';

  const id = $derived(page.params.lesson);
  const found = $derived(id === undefined ? undefined : findLesson(id));
</script>

{#if found}
  {#key id}<LessonPage {...found} />{/key}
{:else if id === undefined}
  <LessonList />
{:else}
  <DeadEnd text={m.page_missing()} />
{/if}
