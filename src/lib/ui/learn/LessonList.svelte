<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { gameUi } from '../games/registry';
  import { addressOf } from './courses';
  import FirstGameButton from './FirstGameButton.svelte';
  import { isFinished } from './progress';
  import type { Course, Lesson } from './lesson';

  let { courses }: { courses: Course[] } = $props();
</script>

{#snippet list(lessons: Lesson[], next?: Lesson)}
  <ol class="list">
    {#each lessons as lesson, index (lesson.id)}
      <li>
        <a class="item" href={addressOf(lesson)} aria-current={lesson === next ? 'step' : undefined}>
          {#if isFinished(lesson)}
            <span class="mark done" role="img" aria-label={m.learn_done()}>
              <Icon name="check" size={18} />
            </span>
          {:else}<span class="mark num">{index + 1}</span>{/if}
          <span class="grow">{lesson.title()}</span>
          {#if lesson === next}<span class="btn go sm">{m.learn_start()}</span>
          {:else}<Icon name="next" size={18} />{/if}
        </a>
      </li>
    {/each}
  </ol>
{/snippet}

<div class="wide">
  <Page title={m.learn_to_play()} subtitle={m.learn_subtitle()}>
    <div class="courses">
      {#each courses as course (course.game)}
        {const name = $derived(gameUi(course.game).name())}
        {const next = $derived(course.lessons.find((lesson) => !isFinished(lesson)))}
        <section
          class="panel col"
          style:--centre={course.colours[0]}
          style:--edge={course.colours[1]}
          aria-label={name}
        >
          <header class="row between">
            <h2>{name}</h2>
            <span class="pill">
              {m.learn_progress({ done: course.lessons.filter(isFinished).length, count: course.lessons.length })}
            </span>
          </header>
          {@render list(course.lessons, next)}
          <FirstGameButton {course} isNext={!next} />
          {#if course.extras}<h3 class="label">{m.learn_extras()}</h3>
            {@render list(course.extras)}{/if}
          <a class="link" href="#/rules/{course.game}">{m.rules_and_glossary()}</a>
        </section>
      {/each}
    </div>
  </Page>
</div>

<style>
  .wide {
    --page-width: 880px;
    height: 100%;
  }
  .courses {
    display: grid;
    gap: 10px;
    align-items: start;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  }
  section {
    --ink-3: #0005;
    padding: 14px 14px var(--s1);
    background: radial-gradient(circle at 80% 0, var(--centre), var(--edge) 60%);
  }
  h3 {
    margin-top: var(--s3);
    color: inherit;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  .item {
    flex-wrap: wrap;
    min-height: 48px;
  }
  .item .grow {
    min-width: min-content;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: #0005;
  }
  .done {
    background: var(--good);
    color: var(--on-light);
  }
</style>
