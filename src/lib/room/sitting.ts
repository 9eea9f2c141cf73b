import * as v from 'valibot';
import type { Game } from '$lib/games/game';
import { checkRules } from '$lib/games/house-rules';
import { type Checked, type Problem, refuse } from '$lib/core/problem';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import { hostMatch, joinMatch, resumeMatch } from '$lib/table/open';
import { setupSchema } from '$lib/table/setup';
import type { MatchSetup, Member, SavedMatch, Table, TableServices, TableSnapshot } from '$lib/table/table';
import type { Context } from './context';
import { draftedGame } from './drafted-game';
import { MATCHES_REMEMBERED, type Place, type SeatRequest } from './protocol';
import { tablesOf } from './tables';

/** How long to wait for somebody to announce a match that this device has no copy of. */
const AWAIT_FOR = 8000;
const savedSetupSchema = v.object({ setup: setupSchema });

/** The one table that this device is at, as a player or a spectator. */
export class Sitting {
  table: Table | null = null;
  /** The match that is being loaded or waited for. */
  opening: string | null = null;
  request: SeatRequest = null;
  /** The match at which a request for a seat was last taken back. */
  withdrawn: string | null = null;
  private awaiting: Cancel | null = null;
  private unsubscribe: Cancel | null = null;
  /** Rises whenever an opening under way becomes unwanted. */
  private attempt = 0;
  /** A device that was cut off may still announce one of these, and would show an old position of it. */
  private readonly endedHere: Set<string>;
  private readonly overForAll: Set<string>;

  constructor(
    private readonly context: Context,
    public matches: string[],
    ended: string[],
    over: string[],
  ) {
    this.endedHere = new Set(ended);
    this.overForAll = new Set(over);
  }

  get ended(): string[] {
    return this.matches.filter((id) => this.endedHere.has(id));
  }

  /** Leaves out a match whose hand was voided, which others may still be playing. */
  get over(): string[] {
    return this.matches.filter((id) => this.overForAll.has(id));
  }

  get matchId(): string | null {
    return this.opening ?? this.table?.snapshot.matchId ?? null;
  }

  get place(): Place | null {
    if (!this.table) return null;
    const { matchId: id, setup, host, ended } = this.table.snapshot;
    if (ended) return { role: 'done', id, request: this.request };
    if (!setup.members.some(({ device }) => device === this.context.self)) {
      return { role: 'watching', id, request: this.request };
    }
    // Scores stay out of the announcement, which would otherwise grow with the match.
    return {
      role: 'playing',
      id,
      setup: { ...setup, sheet: undefined, former: undefined },
      host: host?.device ?? null,
    };
  }

  /** Goes to a match: back to it if it is stored here, else as soon as one of its players is heard. */
  async enter(id: string, request: SeatRequest = null): Promise<void> {
    if (id === this.matchId) return request ? this.ask(request) : undefined;

    this.ask(null);
    const attempt = this.begin(id);
    this.ask(request);
    const { services } = this.context;
    const saved = await services.loadMatch(id).catch(() => null);
    if (attempt !== this.attempt) return;
    if (saved) return this.resume(saved);
    if (this.endedHere.has(id)) return this.fail(refuse('problem_room_match_gone'));
    this.awaiting = services.clock.after(AWAIT_FOR, () => this.fail(refuse('problem_room_match_gone')));
    this.review();
  }

  /** Opens a match that this device does not hold, as its host if `host` is this device. */
  sit(setup: MatchSetup, host: DeviceId): Promise<void> {
    const { self, services } = this.context;
    if (setup.id !== this.matchId) this.ask(null);
    return this.open(setup, async (world, game) => {
      const rules = checkRules(game, setup.options);
      if (!rules.ok) return () => rules;
      const own = setup.members.find(({ device }) => device === self);
      const entry = own && !setup.lots ? await services.entryFor(setup.game, rules.value) : undefined;
      const entries = own && entry !== undefined ? { [own.id]: entry } : {};
      return () =>
        host === self ? hostMatch(world, game, setup, { entries }) : joinMatch(world, game, setup, host, entries);
    });
  }

  review(): void {
    const found = this.awaiting && tablesOf(this.context.present()).find(({ setup }) => setup.id === this.opening);
    if (!found) return;
    // A device that has lost its copy cannot host, even if the others still think it does.
    const other = found.setup.members.find(({ device }) => device !== null && device !== this.context.self);
    void this.sit(found.setup, found.host === this.context.self ? (other?.device ?? found.host) : found.host);
  }

  /** As a spectator, asks the host for a seat, or takes the request back. */
  ask(request: SeatRequest): void {
    if (request && this.withdrawn === this.matchId) this.withdrawn = null;
    else if (!request && this.request) this.withdrawn = this.matchId;
    this.request = request;
    this.context.changed();
  }

  refused(from: DeviceId, matchId: string): void {
    if (!this.request || matchId !== this.matchId || from !== this.table?.snapshot.host?.device) return;
    this.request = null;
    this.context.report({ key: 'problem_room_seat_refused' });
  }

  leave(): void {
    this.ask(null);
    this.begin(null);
    this.putAway();
  }

  /** Gives up this device's copy of a match for good. */
  async discard(id: string): Promise<void> {
    if (id === this.matchId) this.leave();
    await this.context.services.store.remove(id);
    this.endedHere.add(id);
    this.context.changed();
  }

  /** Never goes to this match, though it has a seat for this device. */
  turnDown(id: string, problem: Problem): void {
    this.remember(id);
    this.endedHere.add(id);
    this.context.report(problem);
  }

  private remember(id: string): void {
    this.matches = [id, ...this.matches.filter((other) => other !== id)].slice(0, MATCHES_REMEMBERED);
  }

  private begin(id: string | null): number {
    this.awaiting?.();
    this.awaiting = null;
    this.opening = id;
    this.context.changed();
    return ++this.attempt;
  }

  private putAway(): void {
    this.unsubscribe?.();
    this.table?.close();
    this.table = null;
  }

  private resume(saved: SavedMatch): Promise<void> {
    const data = v.safeParse(savedSetupSchema, saved.data);
    const lots = data.success ? data.output.setup.lots : undefined;
    return this.open({ ...saved, lots }, async (world, game) => () => resumeMatch(world, game, saved));
  }

  private async open(
    { id, game: gameId, lots }: Pick<MatchSetup, 'id' | 'game' | 'lots'>,
    prepare: (world: TableServices, game: Game) => Promise<() => Checked<Table>>,
  ): Promise<void> {
    const attempt = this.begin(id);
    const { services, mesh } = this.context;
    const { clock, randomBytes, store, bot } = services;
    const loaded = await services.loadGame(gameId).catch(() => null);
    const game = loaded && lots ? draftedGame(loaded, lots) : loaded;
    const make = game && (await prepare({ clock, randomBytes, store, bot, mesh }, game).catch(() => null));
    if (attempt !== this.attempt) return;
    if (!make) return this.fail(refuse('problem_room_cannot_load'));

    this.putAway();
    const opened = make();
    if (!opened.ok) return this.fail(opened);
    this.begin(null);
    this.table = opened.value;
    this.remember(id);
    let summary = '';
    const follow = (snapshot: TableSnapshot): void => {
      const { setup, host, ended, joining, sequel, seats, secondsToWait, hasDealt } = snapshot;
      const next = JSON.stringify([
        setup.members,
        host,
        ended,
        joining,
        seats.map((seat) => seat.connection === 'gone'),
        secondsToWait !== null,
        hasDealt,
      ]);
      const isOwn = ({ device }: Member): boolean => device === this.context.self;
      if (setup.members.some(isOwn)) this.request = null;
      // A spectator stores nothing, so after a reload only the table knows that it has asked.
      else if (joining.some(isOwn) && this.withdrawn !== id) this.request ??= { memberId: null };
      if (ended) this.endedHere.add(id);
      if (ended && ended !== 'voided') this.overForAll.add(id);
      if (next !== summary) this.context.changed();
      summary = next;
      if (sequel && this.opening === null) void this.follow(sequel.setup, sequel.host);
    };
    this.unsubscribe = this.table.subscribe(follow);
    follow(this.table.snapshot);
  }

  private async follow(setup: MatchSetup, host: DeviceId): Promise<void> {
    const attempt = this.begin(setup.id);
    const saved = await this.context.services.loadMatch(setup.id).catch(() => null);
    if (attempt !== this.attempt) return;
    if (!saved) return this.sit(setup, host);
    return this.resume(saved);
  }

  private fail(refusal: Checked<unknown>): void {
    this.leave();
    if (!refusal.ok) this.context.report(refusal.problem);
  }
}
