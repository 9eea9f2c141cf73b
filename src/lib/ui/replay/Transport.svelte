<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { Projector } from './projector.svelte';
  import { canTakeUp, takeUp } from './take-up';

  const PAUSE_MS = { slow: 1200, normal: 650, fast: 200 };

  let { projector }: { projector: Projector } = $props();
  const { step, playing, recording } = $derived(projector);
  const place = $derived(
    step > recording.moves ? m.replay_result() : m.replay_move_of({ move: step, moves: recording.moves }),
  );

  $effect(() => {
    if (!playing || projector.live.holding) return undefined;
    const next = step + 1;
    const timer = setTimeout(() => projector.goTo(next), PAUSE_MS[profile.settings.botSpeed]);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (target.closest('dialog, input, select') || event.altKey || event.ctrlKey || event.metaKey) return;
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: recording.lastStep }[event.key];
    if (wanted !== undefined) projector.seek(wanted);
    else if (event.key === ' ' && !target.closest('button, a')) projector.togglePlaying();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="transport">
  <div class="scrub row">
    <input
      type="range"
      min="0"
      max={recording.lastStep}
      value={step}
      aria-label={m.replay_position()}
      aria-valuetext={place}
      oninput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
    />
    <small aria-hidden="true">{Math.min(step, recording.moves)}/{recording.moves}</small>
  </div>
  <div class="buttons row">
    <IconButton fill icon="back" label={m.replay_previous()} onclick={() => projector.seek(step - 1)} />
    <button
      class="btn go sm"
      aria-label={playing ? m.replay_pause() : m.replay_play()}
      onclick={() => projector.togglePlaying()}
    >
      <Icon name={playing ? 'pause' : 'play'} />
    </button>
    <IconButton fill icon="next" label={m.replay_next()} onclick={() => projector.seek(step + 1)} />
    <button class="btn sm grow" disabled={!canTakeUp(projector)} onclick={() => takeUp(projector)}>
      {m.replay_take_up()}
    </button>
  </div>
</div>

<style>
  .transport {
    position: relative;
    z-index: 20;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s5);
    padding: 0 max(var(--s3), 50% - 440px) 10px;
    background: var(--ink-1);
    box-shadow: 0 -1px #ffffff26;
  }
  .scrub {
    flex: 9 1 200px;
  }
  .buttons {
    flex: 1 1 280px;
    gap: 6px;
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--tap);
    border-radius: var(--r-control);
    outline-offset: -2px;
    accent-color: var(--gold);
    cursor: pointer;
  }
  small {
    min-width: 3.2em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .btn.go {
    width: 56px;
  }
  .btn.grow {
    padding-inline: var(--s1);
  }
  @media (min-width: 530px) {
    .transport {
      padding-block: 6px 8px;
    }
  }
</style>
