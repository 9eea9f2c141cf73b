<script lang="ts" module>
  /** A form beside the table goes with each hand. What was being typed in it stays. */
  const unsent = new WeakMap<object, string>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { REACTIONS } from '$lib/room/protocol';
  import { MOST_CHAT_LENGTH } from '$lib/room/text';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, onreact }: { live: LiveRoom; onreact?: () => void } = $props();
  let text = $state(untrack(() => unsent.get(live) ?? ''));
  let tooFast = $state(false);

  $effect(() => void unsent.set(live, text));

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') return;
    tooFast = !live.does?.say(text);
    if (!tooFast) text = '';
  }

  function react(reaction: (typeof REACTIONS)[number]): void {
    tooFast = !live.does?.react(reaction);
    if (!tooFast) onreact?.();
  }
</script>

<div class="reactions row" role="group" aria-label={m.room_reactions()}>
  {#each REACTIONS as reaction (reaction)}<button class="opt" onclick={() => react(reaction)}>{reaction}</button>{/each}
</div>
<form class="row" onsubmit={send}>
  <input
    bind:value={text}
    class="field"
    maxlength={MOST_CHAT_LENGTH}
    autocomplete="off"
    enterkeyhint="send"
    aria-label={m.room_message()}
    placeholder={m.room_message()}
  />
  <button class="btn go">{m.room_send()}</button>
</form>
{#if tooFast}<small class="bad" role="alert">{m.room_too_fast()}</small>{/if}

<style>
  .reactions {
    gap: var(--s1);
    font-size: 1.375rem;
  }
</style>
