<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { matchIdOf, type Line, type SetResults } from '$lib/practice/sets';
  import type { Player } from '$lib/records/played-hand';
  import { replay } from '$lib/records/replay';
  import { makeLinkCode, sharedRecord } from '$lib/records/shared-game';
  import { signed } from '../../app/formats';
  import { amongBots, nameOf } from '../../app/players';
  import { profile } from '../../app/profile.svelte';
  import type { RecapRow } from '../../coach/coach';
  import ReviewSheet from '../../coach/ReviewSheet.svelte';
  import { gameUi } from '../../games/registry';
  import { sharedAddress } from '../../history/addresses';
  import { toneOf } from '../../history/words';
  import Choice from '../../kit/Choice.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import SuitText from '../../kit/SuitText.svelte';
  import { contestantsOf } from './contestants';
  import { SET_LEVEL } from './play';

  /** How the player and one other played a deal, step by step. */
  let { results, index, onclose }: { results: SetResults; index: number; onclose: () => void } = $props();

  interface Column {
    name: string;
    score: number;
    rows: RecapRow[];
    players: Player[];
    address: string;
  }

  const { seat, ...dealt } = untrack(() => results.deals[index]);
  const contestants = $derived(
    contestantsOf(results).flatMap(({ name, lines }) => (lines[index] ? { name, line: lines[index] } : [])),
  );
  let other = $state(1);
  let reviewed: Player[] | null = $state.raw(null);

  async function columnOf({ name, line }: { name: string; line: Line }, at: number): Promise<Column> {
    const record = { ...dealt, moves: line.moves };
    const [replayed, { training }] = await Promise.all([replay(record), gameUi(record.game).load.coach()]);
    if (!replayed.ok || !training) throw new Error('The line cannot be read.');
    const { game, options, state } = replayed.value;
    const seats = game.seats(options);
    const person = { id: profile.id, name: at === 0 ? profile.name : name, avatar: profile.avatar, bot: null };
    const players = amongBots(person, seat, seats, SET_LEVEL);
    const rows = training.recap(game.view(state, seat), (one) => (one === seat ? name : nameOf(players[one])));
    return {
      name,
      score: line.score,
      rows,
      players,
      address: sharedAddress(makeLinkCode(sharedRecord(record, players, seat))),
    };
  }

  const finding = $derived(Promise.all([contestants[0], contestants[other]].filter(Boolean).map(columnOf)));
  /** A deal that was thrown in has the fewest steps. */
  const stepsIn = (columns: Column[]): RecapRow[] =>
    columns.map(({ rows }) => rows).reduce((a, b) => (b.length > a.length ? b : a));
</script>

<Sheet title={m.set_deal({ number: index + 1 })} {onclose}>
  {#if contestants.length > 2}
    <Choice
      label={m.set_compare_with()}
      options={contestants.map(({ name }, value) => ({ value, label: name })).slice(1)}
      value={other}
      onchange={(value) => (other = value)}
    />
  {/if}
  {#await finding then columns}
    <table data-testid="side-by-side">
      <thead>
        <tr>
          {#each columns as { name, score, address }, at (at)}
            <th scope="col">
              <a class="row" href={address} aria-label="{m.replay()}: {name} {signed(score)}">
                <Icon name="play" size={14} /><span class="name">{name}</span>
                <b class={['num', toneOf(score)]}>{signed(score)}</b>
              </a>
            </th>
          {/each}
        </tr>
      </thead>
      {#each stepsIn(columns) as { title }, step (step)}
        <tbody>
          <tr><th scope="rowgroup" colspan={columns.length}><small>{title}</small></th></tr>
          <tr>
            {#each columns as { rows }, at (at)}
              <td>
                {#each rows[step]?.parts ?? [] as { text, isOwn, wins }, part (part)}
                  <span class={{ own: isOwn, wins }}><SuitText {text} /></span>
                {/each}
              </td>
            {/each}
          </tr>
        </tbody>
      {/each}
    </table>
    <small>{m.set_side_by_side_note()}</small>
    <button class="btn" onclick={() => (reviewed = columns[0].players)}>
      <Icon name="search" size={20} />{m.review()}
    </button>
  {:catch}
    <p role="alert">{m.coach_unreadable()}</p>
  {/await}
</Sheet>

{#if reviewed}
  <ReviewSheet
    record={{ ...dealt, moves: contestants[0].line.moves }}
    players={reviewed}
    {seat}
    hand={{ matchId: matchIdOf(results.id, index), number: 1 }}
    onclose={() => (reviewed = null)}
  />
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    text-align: left;
  }
  a {
    gap: var(--s1);
    min-height: var(--tap);
    padding-right: var(--s2);
    text-decoration: none;
  }
  .name {
    min-width: 0;
    font-size: 0.8125rem;
  }
  tbody {
    border-top: 1px solid var(--line);
  }
  td {
    padding: 0 var(--s1) 6px 0;
    vertical-align: top;
  }
  td span {
    display: inline-block;
    padding: 1px 2px;
    border-radius: 5px;
    font-size: 0.8125rem;
  }
  .own {
    background: var(--ink-3);
    font-weight: 700;
  }
  .wins {
    box-shadow: inset 0 -2px var(--gold);
  }
</style>
