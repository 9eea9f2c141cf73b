<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { sharedRecord } from '$lib/records/shared-game';
  import { nameOf } from '../app/players';
  import ReviewSheet from '../coach/ReviewSheet.svelte';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { GameScreen } from '../table/game-screen';
  import TableShell from '../table/TableShell.svelte';
  import type { OpenCards } from './open-cards';
  import { Projector } from './projector.svelte';
  import { Recording, type ReplaySource } from './recording';
  import ShareGame from './ShareGame.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    source: ReplaySource;
    screen: GameScreen;
    revealed: OpenCards;
    back: string;
  }
  let { source, screen, revealed, back }: Props = $props();

  const projector = untrack(() => new Projector(new Recording(source), revealed, screen));
  const { live, recording } = projector;
  onDestroy(() => live.close());

  let menuOpen = $state(false);
  let reviewOpen = $state(false);
  const seatName = (seat: number): string => (seat === source.ownSeat ? m.you() : nameOf(source.players[seat]));

  function openMenu(): void {
    projector.playing = false;
    menuOpen = true;
  }
</script>

{#snippet corner()}<IconButton icon="close" label={m.replay_close()} href={back} />{/snippet}
{#snippet menuButton()}<IconButton icon="menu" label={m.menu()} onclick={openMenu} />{/snippet}
{#snippet autoplay()}
  <Switch compact label={m.replay_all_cards()} checked={projector.isOpen} onchange={() => projector.toggleOpen()} />
{/snippet}
{#snippet nothing()}{/snippet}
{#snippet openCards()}
  <revealed.Hands
    position={recording.stateAt(projector.step)}
    viewer={projector.viewer}
    nameOf={(seat) => live.nameOf(seat)}
  />
{/snippet}

<main data-testid="replay" data-step={projector.step}>
  <TableShell {live} state={live.snapshot.state} tag="div">
    {#if live.snapshot.view}
      {#key projector.viewer}
        <screen.Board
          {live}
          view={live.snapshot.view}
          chrome={{
            menuButton,
            corner,
            autoplay,
            side: nothing,
            resultActions: nothing,
            openCards: projector.isOpen ? openCards : undefined,
          }}
        />
      {/key}
    {/if}
  </TableShell>
  <Transport {projector} />
</main>

{#if reviewOpen}<ReviewSheet
    record={recording.record}
    players={source.players}
    seat={projector.viewer}
    hand={source.hand}
    isOwn={projector.viewer === source.ownSeat}
    onclose={() => (reviewOpen = menuOpen = false)}
  />{:else if menuOpen}
  <Sheet title={m.replay()} onclose={() => (menuOpen = false)}>
    <div class="seats">
      <Choice
        label={m.replay_seat()}
        options={source.players.map((_, seat) => ({ value: seat, label: seatName(seat) }))}
        value={projector.viewer}
        onchange={(seat) => projector.lookFrom(seat)}
      />
    </div>
    <div class="list">
      <div class="item">
        <Icon name="eye" />
        <Switch label={m.replay_all_open()} checked={projector.isOpen} onchange={() => projector.toggleOpen()} />
      </div>
      {#if recording.lastStep > recording.moves}<button class="item" onclick={() => (reviewOpen = true)}>
          <Icon name="search" />{m.review()}
        </button>{/if}<ShareGame
        record={sharedRecord(recording.record, source.players, projector.viewer)}
        time={source.time}
      />
    </div>
  </Sheet>
{/if}

<style>
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .seats {
    overflow-wrap: anywhere;
    font-size: var(--t-small);
  }
</style>
