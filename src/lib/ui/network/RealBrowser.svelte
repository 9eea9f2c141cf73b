<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { copyText } from '../room/copy';
  import type { ChatApp } from './chat-apps';

  interface Props {
    app: ChatApp;
    address: string;
    /** The player has tapped, and the page has gone out of sight. */
    ongone?: () => void;
    onclose: () => void;
  }
  let { app, address, ongone, onclose }: Props = $props();
  let tapped = false;
  let copied = $state(false);
</script>

<svelte:document onvisibilitychange={() => tapped && document.hidden && ongone?.()} />

<Sheet title={m.chat_app_title()} {onclose}>
  <p>{m.chat_app_why({ app: app.name() })}</p>
  <a class="btn go" href={app.wayOut(address)} onclick={() => (tapped = true)}>{m.chat_app_open()}</a>
  <small>{m.chat_app_by_hand()}</small>
  <div class="row">
    <input
      class="field"
      readonly
      value={address}
      aria-label={m.chat_app_address()}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="btn" onclick={async () => (copied = await copyText(address))}>
      <Icon name={copied ? 'check' : 'copy'} size={18} />{m.room_copy_link()}
    </button>
  </div>
  <span class="unseen" role="status">{copied ? m.room_copied() : ''}</span>
</Sheet>
