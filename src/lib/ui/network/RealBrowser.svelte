<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import AddressToCopy from './AddressToCopy.svelte';
  import type { ChatApp } from './chat-apps';

  interface Props {
    app: ChatApp;
    address: string;
    /** The player has taken the link, and the page has gone out of sight. */
    ongone?: () => void;
    onclose: () => void;
  }
  let { app, address, ongone, onclose }: Props = $props();
  let isLeaving = false;
</script>

<svelte:document onvisibilitychange={() => isLeaving && document.hidden && ongone?.()} />

<Sheet title={m.chat_app_title()} {onclose}>
  <p>{m.chat_app_why({ app: app.name() })}</p>
  <!-- Without `external` the router would keep a link to this origin to itself, and LINE would never see it. -->
  <a class="btn go" rel="external" href={app.wayOut(address)} onclick={() => (isLeaving = true)}>{m.chat_app_open()}</a>
  <small>{m.chat_app_by_hand()}</small>
  <AddressToCopy {address} oncopy={() => (isLeaving = true)} />
</Sheet>
