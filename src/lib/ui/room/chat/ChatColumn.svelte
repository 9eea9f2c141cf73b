<script lang="ts" module>
  /** Whether the chat is on show beside a table, where a line needs no toast. */
  export const chatColumn = $state({ isShown: false });
</script>

<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import ChatForm from './ChatForm.svelte';
  import ChatLog from './ChatLog.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  /** A board may draw its side and hide it. */
  let width = $state(0);

  $effect(() => {
    if (width === 0) return undefined;
    live.readUpTo = room.chat.at(-1)?.number ?? 0;
    chatColumn.isShown = true;
    return () => (chatColumn.isShown = false);
  });
</script>

<section class="panel col" data-testid="chat-column" bind:clientWidth={width}>
  <h2 class="label">{m.room_chat()}</h2>
  <ChatLog {live} />
  <ChatForm {live} />
</section>

<style>
  section {
    flex: 1;
    gap: 6px;
    min-height: 210px;
    padding-block: 10px;
  }
  section :global(:is(.field, .btn)) {
    min-height: var(--tap);
    font-size: var(--t-body);
  }
</style>
