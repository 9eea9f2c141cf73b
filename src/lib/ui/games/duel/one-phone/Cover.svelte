<script lang="ts">
  import type { DuelTypes } from '$lib/games/duel/duel';
  import type { DuelEvent } from '$lib/games/duel/events';
  import { PASS } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import { narrate } from '../board/narration';

  type Props = Omit<BoardProps<DuelTypes>, 'chrome'> & { events: DuelEvent[]; onlift: () => void };
  /** Stands in for the board while the phone changes hands. It reads only what both players know. */
  let { live, view, events, onlift }: Props = $props();

  const LINES_SHOWN = 5;

  const seat = $derived(view.seat ?? 0);
  const name = $derived(live.nameOf(seat));
  const responds = $derived(view.question === 'respond');
  const reason = $derived.by(() => {
    if (view.publicMoves === 0) return m.duel_starts({ name });
    if (responds) return m.one_phone_may_respond({ name });
    return view.active === seat ? m.duel_turn({ number: view.turn }) : m.one_phone_must_choose({ name });
  });
  const lines = $derived.by(() => {
    const told = events
      .slice(-4 * LINES_SHOWN)
      .flatMap((event) => narrate(event, view, (one) => live.nameOf(one)) ?? []);
    const isEnding = responds && view.chain.length === 0 && !view.attack && view.summoned === null;
    return [...told, ...(isEnding ? [m.duel_ending_turn({ name: live.nameOf(view.active) })] : [])].slice(-LINES_SHOWN);
  });

  let heading: HTMLElement;
  $effect(() => heading.focus({ preventScroll: true }));
</script>

<section class="cover col" data-testid="cover">
  <header class="row between">
    <IconButton icon="home" label={m.leave_table()} href="#/" />
    <p class="row lives">
      {#each view.sides as { life }, one (one)}
        <span class="pill"><span class="clip">{live.nameOf(one)}</span><b class="num">{life}</b></span>
      {/each}
    </p>
  </header>
  <div class="middle col mid">
    <span class="face"><Avatar id={live.snapshot.seats[seat].member.avatar} size={84} /></span>
    <h1 tabindex="-1" bind:this={heading}>{m.one_phone_hand_over({ name })}</h1>
    <p class="gold"><b>{reason}</b></p>
    {#if lines.length > 0}
      <ol class="panel" aria-label={m.duel_log()}>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ol>
    {/if}
  </div>
  <footer class="col">
    {#if responds}
      <button class="btn" onclick={() => live.play(PASS)}>
        {m.one_phone_pass_unseen()}
      </button>
    {/if}
    <button class="btn go" onclick={onlift}>
      <Icon name="eye" />{m.one_phone_lift({ name })}
    </button>
  </footer>
</section>

<style>
  .cover {
    height: 100%;
    padding: 6px max(var(--s3), 50% - 228px) var(--s4);
    overflow-y: auto;
    background: radial-gradient(90% 55% at 50% 32%, #2c2b6b, #0000), var(--ink-0);
    overflow-wrap: anywhere;
  }
  .lives,
  .pill {
    min-width: 0;
  }
  .pill b {
    flex: none;
  }
  .middle {
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
  }
  .face {
    display: flex;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--ink-0),
      0 0 0 6px var(--gold);
    animation: pop-in var(--m-gather) var(--ease);
  }
  h1 {
    margin-top: var(--s2);
    font-size: 1.5rem;
    outline: none;
  }
  ol {
    width: 100%;
    margin-top: var(--s2);
    color: var(--muted);
    list-style: none;
    text-align: start;
  }
  li:last-child {
    color: var(--text);
  }
  footer {
    gap: var(--s3);
  }
  @media (max-height: 600px) {
    li:nth-last-child(n + 4) {
      display: none;
    }
  }
  @media (max-height: 480px) {
    .face {
      display: none;
    }
    footer {
      flex-direction: row;
    }
    .btn {
      flex: 1;
    }
  }
</style>
