<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../../kit/IconButton.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  let { live }: { live: LiveRoom } = $props();
</script>

<span class="chat">
  <IconButton icon="chat" label={m.room_chat()} onclick={() => (live.chatOpen = true)} />
  {#if live.unread > 0}<span class="tag">{live.unread}<span class="unseen">{m.room_unread()}</span></span>{/if}
</span>

<style>
  .chat {
    position: relative;
    display: block;
  }
  .tag {
    position: absolute;
    top: 2px;
    right: 0;
    padding: 0 5px;
    pointer-events: none;
    animation: pop-in var(--m-lift);
  }
</style>
