<script lang="ts">
  import { untrack } from 'svelte';
  import { loadGame } from '$lib/games/registry';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { gameUi } from '../games/registry';
  import type { Course, Lesson } from './lesson';
  import LessonTable from './LessonTable.svelte';
  import { loadTeaching } from './courses';

  let { course, lesson }: { course: Course; lesson: Lesson } = $props();

  const id = untrack(() => course.game);
  const parts = new OnDemand(() => Promise.all([loadGame(id), gameUi(id).load.screen(), loadTeaching(id)]));
  let attempt = $state(0);
</script>

<Loaded part={parts}>
  {#snippet children([game, screen, teaching])}
    {#key attempt}
      {#if game}<LessonTable {course} {lesson} {game} {screen} {teaching} onrestart={() => attempt++} />{/if}
    {/key}
  {/snippet}
</Loaded>
