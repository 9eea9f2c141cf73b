<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import CoachMenu from '../coach/CoachMenu.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import RulesBookSheet from '../rules/RulesBookSheet.svelte';
  import PlaySettings from '../settings/PlaySettings.svelte';
  import type { GameScreen } from './game-screen';
  import type { LiveTable } from './live-table.svelte';
  import MatchSheet from './MatchSheet.svelte';

  interface Props {
    live: LiveTable;
    Menu: GameScreen['Menu'];
    extra?: Snippet<[close: () => void]>;
    /** Gives help, once the player knows what it costs. */
    help: (give: () => void) => void;
    onleave: () => void;
    onclose: () => void;
  }
  let { live, Menu, extra, help, onleave, onclose }: Props = $props();
  const snapshot = $derived(live.snapshot);
  let showing: 'menu' | 'scores' | 'rules' | 'settings' | 'stop' = $state('menu');

  function undo(): void {
    onclose();
    help(() => live.undo());
  }
</script>

{#if showing === 'scores'}
  <Sheet title={m.score_sheet()} {onclose}><MatchSheet {snapshot} /></Sheet>
{:else if showing === 'rules'}
  <RulesBookSheet game={snapshot.game} options={snapshot.options} {onclose} />
{:else if showing === 'settings'}
  <Sheet title={m.settings()} {onclose}><PlaySettings /></Sheet>
{:else if showing === 'stop'}
  <Confirm action={m.end_match()} text={m.end_match_text()} onconfirm={() => live.table.stop()} {onclose} />
{:else}
  <Sheet title={m.menu()} {onclose}>
    <div class="list">
      {#if live.isAgainstBots}
        <button class="item" disabled={!snapshot.canUndo} onclick={undo}><Icon name="undo" />{m.undo_move()}</button>
      {/if}
      <button class="item" onclick={() => (showing = 'scores')}><Icon name="sheet" />{m.score_sheet()}</button>
      {#if (live.isSolo || snapshot.setup.hints) && snapshot.viewer !== null && snapshot.state === 'playing'}<CoachMenu
          {live}
          close={onclose}
        />{/if}
      {#if Menu}<Menu {live} close={onclose} />{/if}
      {@render extra?.(onclose)}
      <button class="item" onclick={() => (showing = 'rules')}><Icon name="book" />{m.rules_and_glossary()}</button>
      <button class="item" onclick={() => (showing = 'settings')}><Icon name="sliders" />{m.settings()}</button>
      {#if snapshot.hosting && !snapshot.ended}
        <button class="item" onclick={() => (showing = 'stop')}><Icon name="flag" />{m.end_match()}</button>
      {/if}
      <button class="item" onclick={onleave}>
        <Icon name="home" /><span>
          {m.leave_table()}{#if live.isSolo && !snapshot.ended}<small>{m.leave_table_note()}</small>{/if}
        </span>
      </button>
      {#if snapshot.viewer !== null}
        <div class="narrow item">
          <Icon name="bot" /><Switch
            label={m.autoplay()}
            checked={live.autoplay}
            onchange={(on) => help(() => (live.autoplay = on))}
          />
        </div>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  @media (min-width: 360px) {
    .narrow {
      display: none;
    }
  }
</style>
