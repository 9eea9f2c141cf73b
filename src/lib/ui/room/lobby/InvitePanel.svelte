<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatCode } from '$lib/room/entry/code';
  import Icon from '../../kit/Icon.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { copyText } from '../../app/copy';
  import type { LiveRoom } from '../live-room.svelte';
  import QrCode from '../../kit/QrCode.svelte';

  const COPIED_FOR = 2000;

  let { live, locked }: { live: LiveRoom; locked: boolean } = $props();
  let enlarged = $state(false);
  let copied = $state(false);
  const code = $derived(formatCode(live.code));

  async function copy(): Promise<void> {
    copied = await copyText(live.invite);
    if (copied) setTimeout(() => (copied = false), COPIED_FOR);
    else enlarged = true;
  }

  function share(): void {
    if (!navigator.share) return void (enlarged = true);
    navigator.share({ text: m.room_invite_text({ code }), url: live.invite }).catch((error: Error) => {
      enlarged = error.name !== 'AbortError';
    });
  }
</script>

<section class="panel row">
  <div class="col grow">
    <div>
      <div class="label row">
        {m.home_room_code()}{#if locked}<span class="tag red">
            <Icon name="lock" size={11} />{m.room_is_locked()}
          </span>{/if}
      </div>
      <div class="num gold code" data-testid="room-code">{code}</div>
    </div>
    <div class="row">
      <button class="btn sm grow" onclick={share}><Icon name="share" size={18} />{m.room_share()}</button>
      <IconButton fill icon={copied ? 'check' : 'copy'} label={m.room_copy_link()} onclick={copy} />
    </div>
  </div>
  <button class="qr" aria-label={m.room_enlarge_qr()} onclick={() => (enlarged = true)}>
    <QrCode text={live.invite} label={m.room_qr()} />
  </button>
  <span class="unseen" role="status">{copied ? m.room_copied() : ''}</span>
</section>

{#if enlarged}
  <Sheet title={m.room_invite({ code })} onclose={() => (enlarged = false)}>
    <div class="large"><QrCode text={live.invite} label={m.room_qr()} /></div>
    <input
      class="field"
      readonly
      value={live.invite}
      aria-label={m.room_invite_link()}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="btn go" onclick={copy}>
      <Icon name={copied ? 'check' : 'copy'} size={18} />{copied ? m.room_copied() : m.room_copy_link()}
    </button>
  </Sheet>
{/if}

<style>
  section {
    gap: 14px;
    container-type: inline-size;
  }
  .col {
    gap: 6px;
  }
  .code {
    font-size: min(34px, 11cqw);
    white-space: nowrap;
    -webkit-user-select: all;
    user-select: all;
  }
  .tag {
    letter-spacing: 0;
    text-transform: none;
  }
  .qr {
    flex: none;
    width: min(108px, 35cqw);
  }
  .large {
    width: min(100%, 48dvh);
    margin: auto;
  }
</style>
