<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Game } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { GameScreen } from '../table/game-screen';
  import TableShell from '../table/TableShell.svelte';
  import { part } from './board-elements';
  import CoachBar from './CoachBar.svelte';
  import type { Course, Lesson } from './lesson';
  import LessonEnd from './LessonEnd.svelte';
  import LessonMenu from './LessonMenu.svelte';
  import Pointer from './Pointer.svelte';
  import { noteFinished } from './progress';
  import type { Teaching } from './teaching';
  import { LessonTutor } from './tutor.svelte';

  interface Props {
    course: Course;
    lesson: Lesson;
    game: Game;
    screen: GameScreen;
    teaching: Teaching;
    onrestart: () => void;
  }
  let { course, lesson, game, screen, teaching, onrestart }: Props = $props();

  /** Long enough to read a question and try it. */
  const QUIZ_MS = 7000;

  const tutor = untrack(() => new LessonTutor(lesson, game, screen, teaching));
  const { live } = tutor;
  onDestroy(() => tutor.close());

  const step = $derived(tutor.step);
  const view = $derived(live.snapshot.view);
  let menuOpen = $state(false);
  let endOpen = $state(false);
  let pondered: unknown = $state.raw(null);

  $effect(() => {
    const asked = step;
    const timer = setTimeout(() => (pondered = asked), QUIZ_MS);
    return () => clearTimeout(timer);
  });

  function pointed(): Element | null {
    if (tutor.isTalking) return step.show ? part(step.show) : null;
    return step.isQuiz && tutor.misses === 0 && pondered !== step ? null : tutor.nextTap();
  }

  function next(): void {
    tutor.next();
    endOpen = tutor.isOver;
    if (tutor.isOver) noteFinished(lesson);
  }
</script>

{#snippet menuButton()}<IconButton icon="menu" label={m.menu()} onclick={() => (menuOpen = true)} />{/snippet}
{#snippet nothing()}{/snippet}

<TableShell {live} state="playing" step={tutor.index}>
  <CoachBar
    text={(tutor.correction ?? step.say)()}
    misses={tutor.misses}
    progress={(tutor.index + 1) / lesson.steps.length}
  >
    {#if tutor.isTalking}
      <button
        class="btn go"
        aria-label={m.learn_next()}
        aria-describedby="coach-words"
        onclick={next}
        {@attach (button) => button.focus()}
      >
        <span>{m.learn_next()}</span><Icon name="next" />
      </button>
    {:else if tutor.isWatching && step.answers && view}
      <span class="tap right" role="img" aria-label={m.learn_right()}><Icon name="check" size={26} /></span>
    {/if}
  </CoachBar>
  {#if view}
    <screen.Board
      {live}
      {view}
      chrome={{ menuButton, corner: nothing, side: nothing, autoplay: nothing, resultActions: nothing }}
    />
  {/if}
  <Pointer find={pointed} />
  {#if menuOpen}<LessonMenu {lesson} snapshot={live.snapshot} {onrestart} onclose={() => (menuOpen = false)} />{/if}
  {#if endOpen}<LessonEnd {course} {lesson} {onrestart} onclose={() => (endOpen = false)} />{/if}
</TableShell>

<style>
  .btn {
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0;
  }
  .btn span {
    display: none;
  }
  .right {
    color: var(--felt-hi);
    animation: pop-in var(--m-play) var(--ease);
  }
  @media (min-width: 560px) {
    .btn {
      padding-inline: var(--s4) var(--s2);
    }
    .btn span {
      display: inline;
    }
  }
</style>
