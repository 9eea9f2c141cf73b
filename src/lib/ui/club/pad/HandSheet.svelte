<script lang="ts">
  import type { Value } from '$lib/club/lines';
  import type { SheetHand } from '$lib/club/sheet';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '../../app/formats';
  import { toneOf } from '../../history/words';
  import { spelledOut } from '../../house/words';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import SuitText from '../../kit/SuitText.svelte';
  import { PAD_GAME, type OpenClub } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import { describeHand } from './describe';

  /** A hand from a pad can be corrected, under the rules that it was played by. One from a room can only be removed. */
  let { open, hand, onclose }: { open: OpenClub; hand: SheetHand; onclose: () => void } = $props();
  const { club, pad } = $derived(open);
  const options = $derived(!hand.match && spelledOut(open.gameHistories[PAD_GAME.id].book, hand.record.rules));
  const people = $derived(
    hand.countsFor.map((handle) => ({ name: club.nameOf(handle), avatar: club.roster.personOf(handle ?? '').avatar })),
  );

  async function write(value: Value<'hand'> | null): Promise<void> {
    if (await ledgers.change(club.id, [{ page: hand.page, kind: 'hand', subject: hand.subject, value }])) onclose();
  }

  function correct(fields: object): void {
    const { order, seats, dealer, record } = hand;
    void write({ order, seats, dealer, record: { ...record, ...fields } });
  }
</script>

<Sheet title={options ? m.pad_correct() : m.pad_room_hand()} {onclose}>
  <button class="item bad" onclick={() => write(null)}><Icon name="trash" />{m.pad_remove()}</button>
  <Failure />
  {#if options}
    <pad.HandForm {options} {people} sitters={[]} played={hand.record.played} onsave={correct} />
  {:else}
    <p><SuitText text={describeHand(open, hand)} /></p>
    <div class="list">
      {#each people as { name }, seat (seat)}
        {const score = $derived(hand.outcome.scores[seat])}
        <div class="item"><span class="grow">{name}</span><b class={toneOf(score)}>{signed(score)}</b></div>
      {/each}
    </div>
  {/if}
</Sheet>

<style>
  button {
    min-height: var(--tap);
  }
</style>
