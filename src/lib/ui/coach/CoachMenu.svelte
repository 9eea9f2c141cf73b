<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import HintSheet from './HintSheet.svelte';
  import { gameUi } from '../games/registry';

  /** The table menu's aids. Against bots the hint has a button of its own. */
  let { live, close }: { live: LiveTable; close: () => void } = $props();

  const coach = new OnDemand(() => gameUi(live.snapshot.game).load.coach());
  const CardsOut = $derived(coach.module?.CardsOut);
  let showing: 'hint' | 'cards' | null = $state(null);

  function showCards(): void {
    live.table.noteAid('hint');
    showing = 'cards';
  }
</script>

{#if !live.isSolo}
  <button class="item" disabled={!live.myTurn} onclick={() => (showing = 'hint')}>
    <Icon name="bulb" />{m.hint()}
  </button>
{/if}
{#if CardsOut}<button class="item" onclick={showCards}><Icon name="eye" />{m.coach_cards_out()}</button>{/if}

{#if showing === 'hint'}
  <HintSheet {live} onclose={close} />
{:else if showing === 'cards' && CardsOut && live.snapshot.view}
  <Sheet title={m.coach_cards_out()} onclose={close}><CardsOut view={live.snapshot.view} /></Sheet>
{/if}
