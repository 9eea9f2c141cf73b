<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { nameOf } from '../../app/players';
  import Avatar from '../../kit/Avatar.svelte';
  import { noticeOf, speechOf } from './chat-words';
  import type { LiveRoom } from '../live-room.svelte';

  let { live }: { live: LiveRoom } = $props();
  const { self } = $derived(live);
  const lines = $derived(live.open?.chat.map((line) => live.renamed(line)) ?? []);
</script>

<!-- A reversed column stays scrolled to its newest line. A keyboard must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll" role="log" aria-label={m.room_chat()} tabindex="0">
  <div class="col">
    {#each lines as line (line.number)}
      {const speech = $derived(speechOf(line))}
      {#if speech === null}
        <small class="mid">{noticeOf(line)}</small>
      {:else}
        <div class={['line row', { own: line.device === self }]}>
          {#if line.device !== self}<Avatar id={line.person.avatar} size={28} />{/if}
          <p class={{ reaction: line.kind === 'reaction' }}>
            <small class={{ unseen: line.device === self }}><bdi>{nameOf(line.person)}</bdi></small><bdi>{speech}</bdi>
          </p>
        </div>
      {/if}
    {:else}
      <small class="mid">{m.room_chat_empty()}</small>
    {/each}
  </div>
</div>

<style>
  .scroll {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 2px;
    overflow-y: auto;
  }
  .line {
    align-items: flex-end;
  }
  .own {
    justify-content: flex-end;
  }
  p {
    min-width: 0;
    max-width: 80%;
    padding: 6px 10px;
    border-radius: 14px 14px 14px 4px;
    background: var(--ink-2);
    overflow-wrap: anywhere;
  }
  .own p {
    border-radius: 14px 14px 4px;
    background: var(--felt-lo);
  }
  .reaction > bdi {
    font-size: 1.5rem;
  }
</style>
