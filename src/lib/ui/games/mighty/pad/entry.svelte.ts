import type { Seat } from '$lib/games/game';
import type { Trump } from '$lib/games/mighty/cards';
import { layoutOf, type Layout } from '$lib/games/mighty/layout';
import { lowestBidIn, type Options } from '$lib/games/mighty/options';
import { parsePlayed, type Played } from '$lib/games/mighty/played';

export type Step = 'declarer' | 'contract' | 'out' | 'friend' | 'points';

/** A hand as it is tapped in. An answer that contradicts an earlier one takes that back, so that it is asked again. */
export class HandEntry {
  declarer: Seat | null = $state(null);
  trump: Trump | null = $state(null);
  contract: number | null = $state(null);
  out: Seat[] = $state([]);
  friend: Played['friend'] = $state(null);
  points: number | null = $state(null);
  /** The step that the keeper has gone back to. */
  revisited: Step | null = $state(null);
  readonly layout: Layout;
  readonly steps: Step[];

  constructor(
    readonly options: Options,
    sitters: readonly Seat[],
    played: unknown,
  ) {
    this.layout = layoutOf(options);
    const { seats, players, hasFriend } = this.layout;
    const steps: (Step | false)[] = ['declarer', 'contract', seats > players && 'out', hasFriend && 'friend', 'points'];
    this.steps = steps.filter((step) => step !== false);
    const known = parsePlayed(options, played);
    Object.assign(this, known.ok ? known.value : { out: [...sitters] });
  }

  /** Null once all is answered. */
  get step(): Step | null {
    return this.revisited ?? this.steps.find((step) => !this.isAnswered(step)) ?? null;
  }

  get played(): Played | null {
    const { declarer, trump, contract, friend, points } = this;
    const isWhole = this.steps.every((step) => this.isAnswered(step));
    if (!isWhole || declarer === null || trump === null || contract === null || points === null) return null;
    return { declarer, trump, contract, friend, points, out: this.out.toSorted() };
  }

  isAnswered(step: Step): boolean {
    if (step === 'out') return this.out.length === this.layout.seats - this.layout.players;
    return this[step] !== null && (step !== 'contract' || this.trump !== null);
  }

  setDeclarer(seat: Seat): void {
    this.declarer = seat;
    if (this.friend === seat) this.friend = null;
    this.out = this.out.filter((other) => other !== seat);
    this.revisited = null;
  }

  /** Either half may be tapped first. */
  setTrump(trump: Trump): void {
    this.trump = trump;
    if (this.contract !== null && this.contract < lowestBidIn(this.options, trump)) this.contract = null;
    if (this.contract !== null) this.revisited = null;
  }

  setContract(contract: number): void {
    this.contract = contract;
    if (this.trump !== null) this.revisited = null;
  }

  /** One too many takes back the earliest. */
  toggleOut(seat: Seat): void {
    const most = this.layout.seats - this.layout.players;
    this.out = this.out.includes(seat) ? this.out.filter((other) => other !== seat) : [...this.out, seat].slice(-most);
    if (this.friend === seat) this.friend = null;
    if (this.isAnswered('out')) this.revisited = null;
  }

  setFriend(friend: Played['friend']): void {
    this.friend = friend;
    this.revisited = null;
  }

  setPoints(points: number): void {
    this.points = points;
    this.revisited = null;
  }
}
