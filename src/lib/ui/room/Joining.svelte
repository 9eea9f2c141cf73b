<script lang="ts">
  import { hasWebRtc } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';
  import { formatCode } from '$lib/room/entry/code';
  import { KEEP_TRYING_FOR, type Obstacle } from '$lib/room/entry/newcomer';
  import type { OpenRoom, RoomSnapshot } from '$lib/room/snapshot';
  import Icon from '../kit/Icon.svelte';
  import type { IconName } from '../kit/icons';
  import Page from '../kit/Page.svelte';
  import ChatAppNotice from '../network/ChatAppNotice.svelte';
  import CodeForm from './CodeForm.svelte';

  let { code, snapshot, onretry }: { code: string; snapshot: Exclude<RoomSnapshot, OpenRoom>; onretry: () => void } =
    $props();

  const WORDS: Record<Obstacle, [IconName, title: () => string, advice: () => string]> = {
    absent: ['search', m.room_absent, m.room_absent_advice],
    silent: ['clock', m.room_silent, m.room_silent_advice],
    slow: ['clock', m.room_slow, m.room_slow_advice],
    waking: ['clock', m.room_waking, m.room_waking_advice],
    waiting: ['clock', m.room_waiting, m.room_waiting_advice],
    declined: ['ban', m.room_declined, m.room_ask_for_link],
    busy: ['friend', m.room_busy, m.room_ask_for_link],
    noTurn: ['offline', m.test_no_relay, m.room_no_turn_advice],
    noBroker: ['offline', m.room_no_broker, hasWebRtc() ? m.room_no_broker_advice : m.room_no_webrtc],
    noPath: ['offline', m.room_no_path, m.room_no_path_advice],
    full: ['friend', m.room_full, m.room_full_advice],
    locked: ['lock', m.room_locked, m.room_locked_advice],
    removed: ['ban', m.room_removed, m.room_removed_advice],
    weMustUpdate: ['refresh', m.room_we_update, m.room_we_update_advice],
    theyMustUpdate: ['refresh', m.room_they_update, m.room_they_update_advice],
  };
  const UNANSWERED: (typeof WORDS)[Obstacle] = ['clock', m.room_unanswered, m.room_ask_for_link];
  const { obstacle } = $derived(snapshot);
  const isTrying = $derived(snapshot.phase === 'joining');
  const awaitsServer = $derived(obstacle === 'slow' || obstacle === 'waking');
  const isUnanswered = $derived(obstacle === 'waiting' && !isTrying);
</script>

<Page title={obstacle === 'noTurn' ? m.room() : m.room_joining_title()}>
  <section class="panel col mid">
    <span class="label">{m.home_room_code()}</span>
    <b class="num gold code">{formatCode(code)}</b>
    <div class="col" role="status" data-testid="join-status" data-obstacle={obstacle}>
      {#if obstacle}
        {const [icon, title, advice] = $derived(isUnanswered ? UNANSWERED : WORDS[obstacle])}
        <span class="badge"><Icon name={icon} size={28} /></span>
        <h2>{title()}</h2>
        <p class="muted">{advice()}</p>
      {:else if isTrying}
        <h2>{m.room_joining()}</h2>
      {/if}
    </div>
    {#if isTrying}
      {#key awaitsServer}
        <div class="time"><i class="own-motion" style:animation-duration="{KEEP_TRYING_FOR}ms"></i></div>
      {/key}
      {#if obstacle && obstacle !== 'waiting' && !awaitsServer}<small>{m.room_keeps_trying()}</small>{/if}
    {/if}
  </section>
  {#if obstacle === 'absent'}<CodeForm />{/if}
  {#if obstacle === 'noBroker' || obstacle === 'noPath' || obstacle === 'noTurn'}
    <a class="btn" href="#/network/test"><Icon name="search" size={18} />{m.test_connection()}</a>
    <a class="btn" href="#/network"><Icon name="sliders" size={18} />{m.setting_network()}</a>
  {/if}
  {#if obstacle === 'noBroker' && hasWebRtc()}
    <a class="btn" href="#/pair"><Icon name="offline" size={18} />{m.pair_join()}</a>
  {:else if obstacle === 'noBroker'}
    <ChatAppNotice address={location.href} />
  {/if}
  {#snippet footer()}
    <a class="btn grow" href="#/">{isTrying ? m.cancel() : m.home()}</a>
    {#if !isTrying && obstacle !== 'removed'}<button class="btn go grow" onclick={onretry}>
        {m.room_try_again()}
      </button>{/if}
  {/snippet}
</Page>

<style>
  section {
    padding: var(--s5) var(--s4);
  }
  .code {
    font-size: 2.125rem;
  }
  [role='status'] {
    align-items: center;
    margin-block: var(--s3);
  }
  .badge {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--ink-3);
    color: var(--gold);
  }
  .time {
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--ink-3);
  }
  i {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
    animation: run-out linear forwards;
  }
  @keyframes run-out {
    to {
      scale: 0 1;
    }
  }
</style>
