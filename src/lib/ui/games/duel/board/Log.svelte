<script lang="ts">
  import type { DuelEvent } from '$lib/games/duel/events';
  import { m } from '$lib/paraglide/messages';
  import type { Controls } from './controls.svelte';
  import { narrate } from './narration';

  let { controls, events }: { controls: Controls; events: DuelEvent[] } = $props();
  const lines = $derived(
    events.flatMap((event) => {
      const text = narrate(event, controls.view, (seat) => controls.live.nameOf(seat));
      return text === null ? [] : [{ text, heading: event.type === 'turn', near: event.seat === controls.near }];
    }),
  );
</script>

<!-- A region that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="log" role="group" aria-label={m.duel_log()} tabindex="0">
  <ol>
    {#each lines as { text, heading, near }, index (index)}
      <li class={{ label: heading, near }}>{text}</li>
    {:else}
      <li class="label">{m.duel_log_empty()}</li>
    {/each}
  </ol>
</div>

<style>
  /* Reversed, so that it stays scrolled to the latest line. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    min-height: 0;
    max-height: var(--log-height, 60dvh);
    overflow-y: auto;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li:not(.label) {
    margin-top: 2px;
    padding: 2px 0 2px var(--s2);
    border-left: 3px solid var(--bad);
  }
  li.near:not(.label) {
    border-color: var(--good);
  }
  .label {
    margin: 10px 0 var(--s1);
  }
</style>
