<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { wishersOf } from '$lib/room/matchmaker';
  import type { Terms } from '$lib/room/protocol';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { listed } from '../../app/formats';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import GameSheet from './GameSheet.svelte';
  import type { RoomGame } from '../games';
  import type { LiveRoom } from '../live-room.svelte';
  import { shownRules } from '../prompts/shown-rules.svelte';

  let { live, room, onclose }: { live: LiveRoom; room: OpenRoom; onclose: () => void } = $props();
  let chosen: RoomGame | null = $state.raw(null);

  function ask(terms: Terms): void {
    live.does?.matchmaker.ask(terms);
    onclose();
  }

  function choose(game: RoomGame): void {
    const { id } = game;
    const { terms } = room.plan;
    const wish = wishersOf(room.members, id)[0]?.wish ?? terms;
    if (id === terms.game && (wish === terms || !shownRules.isNews(wish, game.book))) ask(wish);
    else chosen = game;
  }
</script>

{#if chosen}
  <GameSheet
    game={chosen}
    title={chosen.name()}
    given={wishersOf(room.members, chosen.id)[0]?.wish ?? undefined}
    action={m.room_find_opponent()}
    onconfirm={ask}
    {onclose}
  />
{:else}
  <Sheet title={m.room_find_game()} {onclose}>
    <p class="muted">{m.room_find_text()}</p>
    <div class="list">
      {#each live.games as game (game.id)}
        {const names = $derived(wishersOf(room.members, game.id).map(({ device }) => live.nameOf(device)))}
        <button class="item" onclick={() => choose(game)}>
          <Icon name={game.icon} />
          <span class="grow">
            {game.name()}<small>
              {names.length > 0 ? m.room_wishers({ names: listed(names) }) : m.room_no_wishers()}
            </small>
          </span>
          <Icon name="next" size={18} />
        </button>
      {/each}
    </div>
  </Sheet>
{/if}
