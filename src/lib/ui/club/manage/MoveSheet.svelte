<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Kind } from '$lib/club/lines';
  import { m } from '$lib/paraglide/messages';
  import { Query } from '../../history/query.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { clubAddress } from '../addresses';
  import { listClubs, type Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';

  /** The other club keeps its own. */
  const LEFT_BEHIND: Kind[] = ['name', 'rules', 'least', 'season'];

  let { club, onclose }: { club: Club; onclose: () => void } = $props();
  let target = $state('');
  const read = new Query(listClubs);
  const others = $derived(read.value?.filter(({ id }) => id !== club.id));

  async function move(): Promise<void> {
    const [from, to] = [club.id, target];
    await ledgers.attempt(async (clubs) => {
      const pages = (await clubs.read(from, (book) => book.pages())) ?? [];
      const lines = pages.flatMap((page) => page.lines).filter(({ line }) => !LEFT_BEHIND.includes(line.kind));
      await clubs.merge(to, lines, { isGuessed: false });
      await goto(clubAddress(to), { replaceState: true });
      await clubs.remove(from);
    });
  }
</script>

<Sheet title={m.club_move()} {onclose}>
  {#if others?.length === 0}
    <p>{m.club_move_none()}</p>
  {:else if others}
    <p>{m.club_move_text()}</p>
    <Choice
      hideLabel
      label={m.club()}
      options={others.map(({ id, name }) => ({ value: id, label: name, wide: true }))}
      value={target}
      onchange={(id) => (target = id)}
    />
    <Failure />
    <button class="btn go" disabled={target === ''} onclick={move}>{m.club_move()}</button>
  {/if}
</Sheet>
