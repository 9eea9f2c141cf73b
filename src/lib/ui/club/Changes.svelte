<script lang="ts">
  import type { Page } from '$lib/club/page';
  import { m } from '$lib/paraglide/messages';
  import { dateName, timeName } from '../history/words';
  import SuitText from '../kit/SuitText.svelte';
  import { changesOn, type Act } from './changes';
  import type { OpenClub } from './club';
  import { ledgers } from './ledgers.svelte';

  const AT_A_TIME = 5;

  /** Who changed what on these pages, the latest first. */
  let { open, pages }: { open: OpenClub; pages: Page[] } = $props();
  let length = $state(AT_A_TIME);
  const acts = $derived(changesOn(open, pages));
  const undo = ({ undoing }: Act): void => void ledgers.change(open.club.id, undoing, true);
</script>

{#if acts.length > 0}
  <section class="panel">
    <h2 class="label">{m.club_changes()}</h2>
    <ul class="list">
      {#each acts.slice(0, length) as act (act.id)}
        <li class="item" data-testid="change">
          <span class="grow">
            <SuitText text={act.text} />
            <small>
              {act.isUndoing ? m.club_undone_by({ name: act.by }) : act.by} · {dateName(act.at)}
              {timeName(act.at)}
            </small>
          </span>
          {#if act.undoing.length > 0}<button class="btn sm" onclick={() => undo(act)}>{m.history_undo()}</button>{/if}
        </li>
      {/each}
    </ul>
  </section>
  {#if acts.length > length}
    <button class="btn sm" onclick={() => (length += 4 * AT_A_TIME)}>{m.history_earlier()}</button>
  {/if}
{/if}

<style>
  section {
    padding-bottom: var(--s1);
  }
  ul {
    padding: 0;
  }
  li {
    flex-wrap: wrap;
    padding-block: var(--s2);
    font-size: var(--t-body);
    overflow-wrap: anywhere;
  }
  .grow {
    min-width: min(100%, 8rem);
  }
</style>
