<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { wishersOf } from '$lib/room/matchmaker';
  import type { Terms } from '$lib/room/protocol';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { listed } from '../../app/formats';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import GameSheet from './GameSheet.svelte';
  import { CHALLENGE_GAME, gameName, ROOM_GAME_IDS } from '../games';
  import type { LiveRoom } from '../live-room.svelte';
  import { shownRules } from '../prompts/shown-rules.svelte';

  let { live, room, onclose }: { live: LiveRoom; room: OpenRoom; onclose: () => void } = $props();
  let chosen: string | null = $state(null);

  function ask(terms: Terms): void {
    live.does?.matchmaker.ask(terms);
    onclose();
  }

  function choose(id: string): void {
    const { terms } = room.plan;
    const wish = wishersOf(room.members, id)[0]?.wish ?? terms;
    if (id === terms.game && (wish === terms || !shownRules.isNews(wish))) ask(wish);
    else chosen = id;
  }
</script>

{#if chosen}
  <GameSheet
    id={chosen}
    title={gameName(chosen)}
    given={wishersOf(room.members, chosen)[0]?.wish ?? undefined}
    action={m.room_find_opponent()}
    onconfirm={ask}
    {onclose}
  />
{:else}
  <Sheet title={m.room_find_game()} {onclose}>
    <p class="muted">{m.room_find_text()}</p>
    <div class="list">
      {#each ROOM_GAME_IDS as id (id)}
        {const names = $derived(wishersOf(room.members, id).map(({ device }) => live.nameOf(device)))}
        <button class="item" onclick={() => choose(id)}>
          <Icon name={id === CHALLENGE_GAME ? 'sword' : 'hand'} />
          <span class="grow">
            {gameName(id)}<small>
              {names.length > 0 ? m.room_wishers({ names: listed(names) }) : m.room_no_wishers()}
            </small>
          </span>
          <Icon name="next" size={18} />
        </button>
      {/each}
    </div>
  </Sheet>
{/if}
