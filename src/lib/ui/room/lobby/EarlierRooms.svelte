<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { formatCode } from '$lib/room/entry/code';
  import { listed } from '../../app/formats';
  import { nameOf } from '../../app/players';
  import Icon from '../../kit/Icon.svelte';
  import { roomAddress } from '../address';
  import { listRooms } from '../stored';

  const MOST_SHOWN = 3;

  let { except }: { except: string } = $props();
  const stored = listRooms();
</script>

{#await stored then all}
  {const rooms = $derived(all.filter(({ code, members }) => code !== except && members.some(({ person }) => person)))}
  {#if rooms.length > 0}
    <section class="panel">
      <h2 class="label">{m.room_earlier()}</h2>
      <div class="list">
        {#each rooms.slice(0, MOST_SHOWN) as { code, members } (code)}
          <a class="item" href={roomAddress(code)} data-sveltekit-replacestate>
            <span class="grow">
              <span class="num">{formatCode(code)}</span><small class="clip">
                {listed(members.flatMap(({ person }) => (person ? nameOf(person) : [])))}
              </small>
            </span>
            <Icon name="next" size={18} />
          </a>
        {/each}
      </div>
    </section>
  {/if}
{/await}

<style>
  section {
    padding-block: 10px var(--s1);
  }
</style>
