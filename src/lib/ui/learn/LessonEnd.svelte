<script lang="ts">
  import { onMount } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { cue } from '../app/feedback';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { LESSONS_ADDRESS, addressOf } from './courses';
  import FirstGameButton from './FirstGameButton.svelte';
  import type { Course, Lesson } from './lesson';
  import { isFinished } from './progress';

  interface Props {
    course: Course;
    lesson: Lesson;
    onrestart: () => void;
    onclose: () => void;
  }
  let { course, lesson, onrestart, onclose }: Props = $props();
  const isExtra = $derived(!course.lessons.includes(lesson));
  const series = $derived(isExtra ? (course.extras ?? []) : course.lessons);
  const next = $derived(series.at(series.indexOf(lesson) + 1));
  const done = $derived(series.filter(isFinished).length);
  let ways: HTMLElement;

  onMount(() => {
    cue('reveal');
    ways.querySelector<HTMLElement>('.go')?.focus();
  });
</script>

<Sheet title={m.learn_lesson_done()} {onclose}>
  <div class="row" role="img" aria-label={m.learn_progress({ done, count: series.length })}>
    {#each series as one, index (one.id)}
      <span class={['mark num', { done: isFinished(one), latest: one === lesson }]}>
        {#if isFinished(one)}<Icon name="check" size={18} />{:else}{index + 1}{/if}
      </span>
    {/each}
  </div>
  <div class="col" bind:this={ways}>
    {#if next}
      <a class="btn go" href={addressOf(next)} data-sveltekit-replacestate>
        {m.learn_next_lesson({ title: next.title() })}
      </a>
    {:else if isExtra}
      <p>{m.learn_other_sizes()}</p>
      <a class="btn go" href="#/">{m.home()}</a>
    {:else}
      <p>{m.learn_ready()}</p>
      <FirstGameButton {course} isNext replaces />
    {/if}
    <div class="row mid">
      <button class="link" onclick={onrestart}>{m.learn_restart()}</button>
      <a class="link" href={LESSONS_ADDRESS} data-sveltekit-replacestate>{m.learn_all_lessons()}</a>
    </div>
  </div>
</Sheet>

<style>
  .mark {
    display: grid;
    flex: 1;
    place-items: center;
    height: 32px;
    border-radius: 16px;
    background: var(--ink-2);
    color: var(--muted);
  }
  .done {
    background: var(--good);
    color: var(--on-light);
  }
  .latest {
    animation: pop-in var(--m-sheet) var(--ease) var(--m-lift) backwards;
  }
</style>
