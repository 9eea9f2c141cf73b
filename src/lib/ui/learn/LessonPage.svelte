<script lang="ts">
  import { untrack } from 'svelte';
  import { loadGame } from '$lib/games/registry';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { loadScreen } from '../registry';
  import type { Course } from './courses';
  import type { Lesson } from './lesson';
  import LessonTable from './LessonTable.svelte';
  import { loadTeaching } from './teaching';

  let { course, lesson }: { course: Course; lesson: Lesson } = $props();

  const id = untrack(() => course.game);
  const parts = new OnDemand(() => Promise.all([loadGame(id), loadScreen(id), loadTeaching(id)]));
  let attempt = $state(0);
</script>

<Loaded part={parts}>
  {#snippet children([game, screen, teaching])}
    {#key attempt}
      {#if game}<LessonTable {course} {lesson} {game} {screen} {teaching} onrestart={() => attempt++} />{/if}
    {/key}
  {/snippet}
</Loaded>
