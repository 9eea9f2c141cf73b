<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Line } from '$lib/bots/coaching';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { Stage } from './stage';

  /** Plays a likely line on the stage, and leaves the position there when it goes. */
  let { stage, line }: { stage: Stage; line: Line } = $props();

  const PAUSE_MS = { slow: 700, normal: 300, fast: 100 };

  let shown = $state(0);
  let playing = $state(true);
  const last = $derived(line.frames.length);

  function goTo(wanted: number): void {
    const frame = line.frames[wanted - 1];
    if (frame) stage.show({ ...frame.view, legal: [] }, wanted === shown + 1 ? frame.events : []);
    else stage.rewind();
    shown = wanted;
    if (shown === last) playing = false;
  }

  function seek(wanted: number): void {
    playing = false;
    goTo(wanted);
  }

  function toggle(): void {
    if (shown === last) goTo(0);
    playing = !playing;
  }

  $effect(() => {
    if (!playing || stage.live.holding) return undefined;
    const next = shown + 1;
    const timer = setTimeout(() => goTo(next), PAUSE_MS[profile.settings.botSpeed]);
    return () => clearTimeout(timer);
  });
  onDestroy(() => stage.rewind());
</script>

<div class="row">
  <IconButton
    fill
    icon={playing ? 'pause' : 'play'}
    label={playing ? m.replay_pause() : m.replay_play()}
    onclick={toggle}
  />
  <input
    class="grow"
    type="range"
    min="0"
    max={last}
    value={shown}
    aria-label={m.replay_position()}
    aria-valuetext={m.replay_move_of({ move: shown, moves: last })}
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  input {
    min-width: 0;
    height: var(--tap);
    accent-color: var(--gold);
  }
</style>
