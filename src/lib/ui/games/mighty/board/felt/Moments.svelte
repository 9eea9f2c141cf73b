<script lang="ts">
  import { untrack } from 'svelte';
  import type { Event } from '$lib/games/mighty/events';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { IconName } from '$lib/ui/kit/icons';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { bidLabel, calledCardText } from '../../words';
  import { momentOf, type Moment } from '../narration/moments';
  import type { Shown } from '../parts';

  /** A ribbon over the head of the table. The announcer says the same to a screen reader. */
  let { live, view }: Shown = $props();

  interface Ribbon {
    moment: Moment;
    icon: IconName;
    title: string;
    note: string;
  }

  function ribbonFor(event: Event): Ribbon | null {
    const moment = momentOf(view, event);
    const seat = event.type === 'friendRevealed' ? event.friend : 'seat' in event ? event.seat : null;
    const name = seat === null ? '' : live.nameOf(seat);
    const isOwn = seat !== null && live.isOwn(seat);
    const card = (): string => calledCardText(view, view.kills[view.kills.length - 1].card);
    switch (moment) {
      case 'run':
        return { moment, icon: 'flag', title: m.moment_run(), note: `${name} · ${bidLabel(view.bid?.move ?? 0)}` };
      case 'miss':
        return { moment, icon: 'ban', title: m.kill_miss(), note: m.moment_miss({ card: card() }) };
      case 'kill': {
        const title = isOwn ? m.moment_you_dead() : m.moment_dead({ name });
        return { moment, icon: 'sword', title, note: m.moment_held({ card: card() }) };
      }
      case 'jokerCall':
        return { moment, icon: 'spell', title: m.moment_joker_call(), note: name };
      case 'mighty':
        return { moment, icon: 'crown', title: m.moment_mighty(), note: name };
      case 'friend': {
        const title = seat === null ? m.moment_solo() : isOwn ? m.moment_you_friend() : m.moment_friend({ name });
        return { moment, icon: 'friend', title, note: '' };
      }
      default:
        return null;
    }
  }

  let ribbon: Ribbon | null = $state.raw(null);

  // It outlasts the snapshot that brought it. Of two at once, the later says more: the Mighty, and so the friend.
  $effect(() => {
    const { events } = live.snapshot;
    const latest = untrack(() => events.map(ribbonFor).findLast((found) => found !== null));
    if (latest) ribbon = latest;
  });
</script>

{#key ribbon}
  {#if ribbon}
    <div
      class="ribbon own-motion {ribbon.moment}"
      data-testid="moment"
      aria-hidden="true"
      onanimationend={() => (ribbon = null)}
    >
      <Icon name={ribbon.icon} size="1.1em" />
      <b class="num clip">{ribbon.title}</b>
      {#if ribbon.note}<span class="note clip"><SuitText text={ribbon.note} /></span>{/if}
    </div>
  {/if}
{/key}

<style>
  .ribbon {
    --hue: var(--gold);
    position: absolute;
    z-index: 9;
    top: -14px;
    left: 50%;
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: max-content;
    max-width: 100cqw;
    padding: 0.35em 0.9em;
    border-radius: 2em;
    background: var(--ink-0);
    box-shadow:
      0 0 0 2px var(--hue),
      0 0 22px 2px color-mix(in srgb, var(--hue) 55%, transparent);
    color: var(--hue);
    font-size: clamp(16px, 4cqw, 26px);
    pointer-events: none;
    translate: -50% 0;
    animation: ribbon 1500ms var(--ease) both;
  }
  .jokerCall {
    --hue: #cdbaff;
  }
  .kill {
    --hue: var(--bad);
    animation-duration: 2400ms;
  }
  .miss {
    --hue: var(--muted);
  }
  .note {
    flex-shrink: 4;
    color: var(--text);
    font-size: 0.75em;
  }
  @keyframes ribbon {
    0% {
      opacity: 0;
      scale: 1.5;
    }
    12%,
    88% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @media (min-aspect-ratio: 5/4) {
    .ribbon {
      top: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .ribbon {
      animation-name: glimpse;
    }
  }
  @keyframes glimpse {
    0%,
    100% {
      opacity: 0;
    }
    7%,
    93% {
      opacity: 1;
    }
  }
</style>
