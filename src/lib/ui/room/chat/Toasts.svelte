<script lang="ts">
  import { untrack } from 'svelte';
  import type { Problem } from '$lib/core/problem';
  import type { ChatLine } from '$lib/room/chat';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { nameOf } from '../../app/players';
  import { describe } from '../../app/problems';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { chatColumn } from './ChatColumn.svelte';
  import { noticeOf, speechOf } from './chat-words';
  import type { LiveRoom } from '../live-room.svelte';

  const SHOWN_FOR = 4000;
  const MOST_SHOWN = 2;

  let { live, room, atTable }: { live: LiveRoom; room: OpenRoom; atTable: boolean } = $props();
  let toasts: (ChatLine | Problem)[] = $state.raw([]);
  let seen = untrack(() => room.chat.at(-1)?.number ?? 0);
  let lastProblem = untrack(() => room.problem);

  function show(toast: ChatLine | Problem): void {
    toasts = [...toasts, toast].slice(-MOST_SHOWN);
    setTimeout(() => (toasts = toasts.filter((other) => other !== toast)), SHOWN_FOR);
  }

  function isWorthShowing(line: ChatLine): boolean {
    if (speechOf(line) === null) return true;
    return line.device === live.self ? line.kind === 'reaction' : !live.quiet && !live.chatOpen && !chatColumn.isShown;
  }

  $effect(() => {
    const { chat, problem } = room;
    untrack(() => {
      chat.filter((line) => line.number > seen && isWorthShowing(line)).forEach(show);
      seen = Math.max(seen, chat.at(-1)?.number ?? 0);
      if (problem && problem !== lastProblem) show(problem);
      lastProblem = problem;
    });
  });
</script>

<div class={['toasts col', { low: !atTable }]} aria-live="polite" data-testid="toasts">
  {#each toasts as toast (toast)}
    <p class="row">
      {#if 'key' in toast}
        <span class="bad"><Icon name="warning" /></span><span class="words">{describe(toast)}</span>
      {:else}
        {const line = $derived(live.renamed(toast))}
        {const speech = $derived(speechOf(line))}
        <Avatar id={line.person.avatar} size={26} />
        <span class="words">
          {#if speech === null}{noticeOf(line)}{:else}<b><bdi>{nameOf(line.person)}</bdi></b>
            <bdi class={{ reaction: toast.kind === 'reaction' }}>{speech}</bdi>{/if}
        </span>
      {/if}
    </p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 40;
    top: calc(env(safe-area-inset-top) + 52px);
    right: calc(env(safe-area-inset-right) + var(--s2));
    gap: var(--s1);
    align-items: flex-end;
    max-width: min(360px, 100% - var(--s4));
    pointer-events: none;
  }
  /* Clear of the QR code, which the next friend may be scanning. */
  .low {
    inset: auto 0 calc(env(safe-area-inset-bottom) + 106px);
    align-items: center;
    margin: auto;
  }
  p {
    max-width: 100%;
    padding: 5px var(--s3) 5px 6px;
    border-radius: 18px;
    background: var(--ink-3);
    box-shadow:
      0 0 0 1px #ffffff26,
      0 4px 14px #000a;
    animation: pop-in var(--m-sheet) var(--ease);
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .reaction {
    font-size: 1.5rem;
    line-height: 1;
    vertical-align: middle;
  }
</style>
