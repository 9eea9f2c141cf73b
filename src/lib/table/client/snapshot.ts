import type { DeviceId } from '$lib/net/mesh';
import type { Client } from './client';
import type { Context } from '../context';
import { firstLineup, seatsOf, sheetAfter, withGifts } from '../host/lineup';
import { NO_CHANGES } from '../opening';
import type { Ending, Member, SeatStatus, Sequel, TableSnapshot } from '../table';

/** How things stand with the other devices. */
export interface Condition extends Pick<TableSnapshot, 'trouble' | 'secondsToWait' | 'indispensable'> {
  statusOf(member: Member): SeatStatus;
}

interface Circumstances extends Condition {
  host: DeviceId | null;
  ended: Ending | null;
  sequel: Sequel | null;
}

/** Makes a table's snapshots, and only when one would differ from the last. */
export class Snapshots {
  private sources: unknown[] = [];

  constructor(
    private readonly context: Context,
    private readonly client: Client,
  ) {}

  next(circumstances: Circumstances, events: unknown[]): TableSnapshot | null {
    const { game, matchData, self } = this.context;
    const { shown, requests } = this.client;
    const { pending, refusal } = requests;
    const { host, ended, sequel, indispensable } = circumstances;
    const lineup = shown?.opening ?? firstLineup(matchData.setup);
    const roster = shown?.roster ?? NO_CHANGES;
    const members = withGifts(lineup.members, roster);
    const seats = members.slice(0, this.context.seats).map((member) => circumstances.statusOf(member));
    const trouble = ended ? null : circumstances.trouble;
    const secondsToWait = ended ? null : circumstances.secondsToWait;

    const sources: unknown[] = [shown, pending, refusal, host, ended, trouble && JSON.stringify(trouble)];
    sources.push(secondsToWait, indispensable, !matchData.opening);
    for (const { connection, standIn } of seats) sources.push(connection, standIn);
    if (sources.every((source, index) => source === this.sources[index])) return null;
    this.sources = sources;

    const ownSeats = seatsOf(this.context.seats, members, self);
    const result = shown?.result ?? null;
    return {
      matchId: matchData.setup.id,
      game: game.id,
      options: matchData.setup.options,
      length: matchData.setup.length,
      deal: lineup.deal,
      members: [...members, ...lineup.former],
      joining: roster.joining,
      setup: { ...matchData.setup, members },
      seats,
      sheet: sheetAfter(lineup, shown?.reveal ?? null),
      ownSeats,
      viewer: shown?.view ? shown.view.seat : (ownSeats[0] ?? null),
      view: shown?.view ?? null,
      events,
      pending,
      refusal,
      state: ended ? 'over' : host === null ? 'paused' : result?.played ? 'over' : 'playing',
      trouble,
      secondsToWait,
      host: [...members, ...lineup.members].find(({ device }) => device !== null && device === host) ?? null,
      hosting: host === self,
      indispensable,
      deadline: ended || host === null ? null : (shown?.deadline ?? null),
      claim: shown?.update?.claim,
      aids: matchData.seen.aids,
      hasDealt: !!matchData.opening,
      result,
      ended,
      sequel,
      canUndo: !ended && !result && (shown?.update?.canUndo ?? false),
    };
  }
}
