<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { TableSnapshot } from '$lib/table/table';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import RulesBookSheet from '../rules/RulesBookSheet.svelte';
  import { LESSONS_ADDRESS } from './courses';
  import type { Lesson } from './lesson';

  interface Props {
    lesson: Lesson;
    snapshot: TableSnapshot;
    onrestart: () => void;
    onclose: () => void;
  }
  let { lesson, snapshot, onrestart, onclose }: Props = $props();
  let reading = $state(false);
</script>

{#if reading}
  <RulesBookSheet game={snapshot.game} options={snapshot.options} {onclose} />
{:else}
  <Sheet title={lesson.title()} {onclose}>
    <div class="list">
      <button class="item" onclick={onrestart}><Icon name="refresh" />{m.learn_restart()}</button>
      <button class="item" onclick={() => (reading = true)}><Icon name="book" />{m.rules_and_glossary()}</button>
      <a class="item" href={LESSONS_ADDRESS}><Icon name="grid" />{m.learn_all_lessons()}</a>
      <a class="item" href="#/"><Icon name="home" />{m.home()}</a>
    </div>
  </Sheet>
{/if}
