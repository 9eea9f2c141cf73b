<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '$lib/ui/kit/DeadEnd.svelte';
  import { findLesson, loadCourses } from '$lib/ui/learn/courses';
  import LessonList from '$lib/ui/learn/LessonList.svelte';
  import LessonPage from '$lib/ui/learn/LessonPage.svelte';
  import Loaded from '$lib/ui/kit/Loaded.svelte';
  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

  const id = $derived(page.params.lesson);
  const allCourses = new OnDemand(loadCourses);
</script>

<Loaded part={allCourses}>
  {#snippet children(courses)}
    {const found = $derived(id === undefined ? undefined : findLesson(courses, id))}
    {#if found}
      {#key id}<LessonPage {...found} />{/key}
    {:else if id === undefined}
      <LessonList {courses} />
    {:else}
      <DeadEnd text={m.page_missing()} />
    {/if}
  {/snippet}
</Loaded>
