<script lang="ts">
  import { PHASES } from '$lib/games/duel/state';
  import type { DuelView } from '$lib/games/duel/view';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { IconName } from '$lib/ui/kit/icons';

  /** The turn's phases, with the one in force and what ends it. No move names a phase, so it is no control. */
  let { view, mine }: { view: DuelView; mine: boolean } = $props();

  const LOOKS: Record<DuelView['phase'], [IconName, () => string]> = {
    main: ['hand', m.duel_phase_main],
    battle: ['sword', m.duel_phase_battle],
    afterBattle: ['hand', m.duel_phase_after_battle],
    end: ['flag', m.duel_phase_end],
  };

  const { mainAfterBattle } = $derived(view.options);
  const phases = $derived(PHASES.filter((phase) => phase !== 'afterBattle' || mainAfterBattle));
  const until = $derived.by(() => {
    if (view.phase === 'main') return view.turn === 1 ? m.duel_no_battle_yet() : m.duel_until_attack();
    if (view.phase === 'battle' && mainAfterBattle) return m.duel_until_main_move();
    return view.phase === 'end' ? m.duel_until_resolved() : m.duel_until_end();
  });
</script>

<ol class={{ mine }} aria-label={m.duel_phases()}>
  {#each phases as phase (phase)}
    {const [icon, name] = $derived(LOOKS[phase])}
    <li aria-current={phase === view.phase ? 'step' : undefined}>
      {#if phase === view.phase}<b>{name()}</b> {until}
      {:else}<Icon name={icon} size={11} /><span class="unseen">{name()}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 2px;
    height: 17px;
    padding: 0;
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
  }
  li {
    display: flex;
    gap: 5px;
    align-items: center;
    justify-content: center;
    min-width: 17px;
    border-radius: 3px;
    background: #0006;
  }
  li:first-child {
    border-radius: 9px 3px 3px 9px;
  }
  li:last-child {
    border-radius: 3px 9px 9px 3px;
  }
  [aria-current] {
    flex: 1;
    background: var(--ink-3);
    color: var(--text);
  }
  .mine [aria-current] {
    background: #55451d;
    box-shadow: inset 0 0 0 1px var(--gold-lo);
  }
  .mine b {
    color: var(--gold-hi);
  }
  @container (min-width: 480px) and (min-height: 521px) {
    ol {
      height: 20px;
      font-size: 12px;
    }
    li {
      min-width: 32px;
    }
  }
</style>
