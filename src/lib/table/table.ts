import type { BaseView, GameTypes, Move, Seat, Viewer } from '$lib/games/game';
import type { Problem } from '$lib/core/problem';
import type { Cancel, Clock, RandomBytes } from '$lib/net/clock';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { Aid, PlayedHand, Player } from '$lib/records/played-hand';
import type { GameRecord } from '$lib/records/record';

export interface Member extends Player {
  /** The device that plays for this person. Null for a bot. */
  device: DeviceId | null;
}

export interface MatchSetup {
  id: string;
  game: string;
  options: unknown;
  /** Played hands, or null to go on until ended. */
  length: number | null;
  /** Seconds for a move, or null for no timer. */
  turnSeconds: number | null;
  /** The first take the seats, in order. Any more wait, and rotate in hand by hand. */
  members: Member[];
  firstDealer: Seat;
  /** A seat that is out of the first deal, in a match that goes on from a voided hand. */
  resting?: Seat;
  /** Whether players may ask for hints. Not unless it says so. */
  hints?: boolean;
  /** In a drafted match, the random bytes that each player gave for the offers. It deals once all have brought an entry. */
  lots?: string[];
  /** Scores carried over from a match whose hand was voided. */
  sheet?: SheetRow[];
  /** Those on that sheet who had given up their seats. */
  former?: Member[];
}

/** A new match that goes on from the scores of one that lost its host. */
export interface Sequel {
  setup: MatchSetup;
  host: DeviceId;
}

/** One played hand on the score sheet: each score under the id of the player who made it. */
export type SheetRow = Record<string, number>;

export interface SeatStatus {
  member: Member;
  connection: 'good' | 'weak' | 'gone';
  /** Whether a bot is playing for this person. */
  standIn: boolean;
}

/** Why the table is not moving, in terms that a player can be told. */
export type Trouble =
  | { kind: 'connecting' }
  | { kind: 'waitingFor'; members: Member[] }
  | { kind: 'takingOver'; claimant: Member | null; formerHost: Member | null }
  /** `midHand`: cards are out, so going on without the missing gives a hand up. */
  | { kind: 'noMajority'; missing: Member[]; midHand: boolean }
  /** Others depend on this device, and it cannot write to its store. */
  | { kind: 'notSaved' };

/** `discarded`: a player stayed gone. `voided`: the host could not be replaced. The game in hand leaves no record. */
export type Ending = 'finished' | 'stopped' | 'discarded' | 'voided';

export interface HandResult {
  /** By seat. */
  scores: number[];
  /** False for a thrown-in hand, which is dealt again by itself. */
  played: boolean;
  record: GameRecord;
  /**
   * `failed`: the replay disagrees. `unchecked`: it agrees, but this device's bytes were not in the shuffle.
   * `interrupted`: they were, but the shuffle was begun again or lost a guest, which a host could use to choose a deal.
   */
  fairness: 'verified' | 'unchecked' | 'interrupted' | 'failed';
}

/** A seat has ended the hand by showing that the rest is its own. */
export interface Claim {
  seat: Seat;
  /** How many of the hand's last moves that made. */
  moves: number;
}

/** All that one device shows of a table. Replaced whole at each change. */
export interface TableSnapshot<T extends GameTypes = GameTypes> {
  matchId: string;
  game: string;
  options: T['options'];
  length: number | null;
  /** Counts every deal of the match from 0, thrown-in ones too. */
  deal: number;
  /** Everyone who is or was in the match. */
  members: Member[];
  /** Latecomers, who are members from the next deal. */
  joining: Member[];
  /** The match with its present members, for those who join it now. */
  setup: MatchSetup;
  seats: SeatStatus[];
  /** Includes the current hand once it has a result. */
  sheet: SheetRow[];
  ownSeats: Seat[];
  viewer: Viewer;
  /** Null until a host has sent one: before the first deal, and after a reload. */
  view: T['view'] | null;
  /** What led from the last snapshot's view to this one. Empty when the view is unchanged or has jumped. */
  events: T['event'][];
  /** This device's moves that the host has yet to answer, oldest first. */
  pending: Move[];
  /** Why the host refused this device's last move. Cleared by the next. */
  refusal: Problem | null;
  state: 'playing' | 'paused' | 'over';
  trouble: Trouble | null;
  /** Seconds until the game is discarded because a player is gone. Infinity once this device keeps waiting. */
  secondsToWait: number | null;
  host: Member | null;
  hosting: boolean;
  /** Whether the others could not play on if this device left. */
  indispensable: boolean;
  /** When the turn timer runs out, by this device's `Clock.now()`. */
  deadline: number | null;
  claim?: Claim;
  /** The help that this device has had in the deal. New help alone makes no new snapshot. */
  aids?: Aid[];
  /** Whether this device knows of a first deal. */
  hasDealt?: boolean;
  result: HandResult | null;
  /** Null while the match goes on. */
  ended: Ending | null;
  /** The match to open in place of a voided one. */
  sequel: Sequel | null;
  canUndo: boolean;
}

/** One device's side of a running match. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly snapshot: TableSnapshot<T>;
  /** Hears every later snapshot, in order. */
  subscribe(listener: (snapshot: TableSnapshot<T>) => void): Cancel;
  /** Makes moves for the viewer's seat, one after another. A refusal drops the rest. */
  play(...moves: Move[]): void;
  /** Has the host play the hand out, beginning with this move. It refuses unless the game finds the claim proved. */
  claim(first: Move): void;
  /** Goes on from a result to the next deal. Any member may. */
  next(): void;
  /** Takes back this device's last `play` that was a choice, and all that followed. Only at a table that no other device can join. */
  undo(): void;
  /** Notes help in this device's record of the hand. */
  noteAid(aid: Aid): void;
  /** Ends the match for everyone, with the scores so far. Only the host may. */
  stop(): void;
  /** Gives this device's entry to a drafted match. */
  bring(entry: unknown): Problem | null;
  /** Lets a bot play at once for someone the table is waiting for. Any member may. */
  standIn(memberId: string): void;
  /** Keeps a game without stand-ins open for as long as the player who is gone now stays away. */
  keepWaiting(): void;
  /** Discards such a game at once. */
  stopWaiting(): void;
  /** Gives up a hand that has no majority, for a sequel. Any member may. */
  voidHand(): void;
  /** Gives an absent person's seat and score to another device. Only the host may. */
  giveSeat(memberId: string, device: DeviceId): Problem | null;
  /** Seats a person in a bot's place from the next deal or, with no bot left, in the rotation. Only the host may. */
  seatLatecomer(member: Member): Problem | null;
  /** Takes that back, before the deal. Only the host may. */
  unseatLatecomer(memberId: string): Problem | null;
  /** Puts the table away on this device. What is stored stays, to be resumed. */
  close(): void;
}

/** What home needs to offer a match, beside the table's own `data`. */
export interface SavedMatch {
  id: string;
  game: string;
  savedAt: number;
  /** The hand in progress, among played hands, from 1. */
  hand: number;
  length: number | null;
  /** The names of the other people. Empty against bots. */
  others: string[];
  data: unknown;
}

/** Each promise settles once the write is durable, and rejects if it failed. */
export interface TableStore {
  save(match: SavedMatch): Promise<void>;
  remove(matchId: string): Promise<void>;
  /** Storing the same hand again replaces it. */
  archive(hand: PlayedHand): Promise<void>;
}

export interface BotRequest {
  game: string;
  level: string;
  view: BaseView;
}

/** The world as a table sees it. */
export interface TableServices {
  clock: Clock;
  randomBytes: RandomBytes;
  mesh: Mesh;
  store: TableStore;
  /** Answers when the move should be made, so the pace of play is the caller's to set. */
  bot(request: BotRequest): Promise<Move>;
}
