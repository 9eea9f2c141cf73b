import { untrack } from 'svelte';
import type { DuelTypes } from '$lib/games/duel/duel';
import type { DuelEvent } from '$lib/games/duel/events';
import { ATTACK, CHOOSE, DISCARD, MONSTERS, NONE, PASS, PLAY } from '$lib/games/duel/moves';
import { aimOf, makeMove, placeAt, placeOf, slotAt, slotsOf, verbOf, type Place } from '$lib/games/duel/moves';
import { sample } from '$lib/games/duel/sample';
import type { DuelView } from '$lib/games/duel/view';
import { whyIllegal } from '$lib/games/duel/why-illegal';
import type { Move, Seat } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';
import { describe } from '$lib/ui/app/problems';
import type { LiveTable } from '$lib/ui/table/live-table.svelte';
import { castingAfter, type Casting } from './casting';
import { plainlyCannotRespond } from './passing';
import { scenesOf, type Scene } from './scenes';
import { seenAt } from './seen';

/** A move that the player has begun and not yet made. */
interface Draft {
  attacker?: Place;
  /** The attack whose outcome is being shown. */
  aim?: Move;
  /** A summon or set that waits for its tributes. */
  laying?: Move;
  casting?: Casting;
  picked?: Place[];
}

/** Turns taps on the board into moves. */
export class Controls {
  readonly live: LiveTable<DuelTypes>;
  readonly #view: () => DuelView;
  readonly view: DuelView = $derived.by(() => this.#view());
  /** The events that led to the view. They outlast the snapshots that only bring news of the table. */
  readonly played: DuelEvent[] = $derived.by(() => this.view && untrack(() => this.live.snapshot.events));
  readonly scenes: Scene[] = $derived.by(() => scenesOf(this.view, this.played));
  readonly #position = $derived.by(() => `${this.live.snapshot.deal}/${this.view.publicMoves}/${this.live.myTurn}`);
  /** Dropped whenever the position changes. */
  draft: Draft = $derived(this.#position ? {} : {});
  /** The card that is open in full. It stays open, without its place, if the card moves on. */
  opened: { place: Place; id: string } | null = $state.raw(null);
  /** The card that a wide screen shows beside the board. */
  pointedAt: Place | null = $state(null);
  /** The cards that the player does not want to be asked about for the rest of a turn. */
  #putAside: { turn: string; ids: (string | undefined)[] } | null = $state.raw(null);

  constructor(live: LiveTable<DuelTypes>, view: () => DuelView) {
    this.live = live;
    this.#view = view;
  }

  /** The seat at the foot of the screen. */
  get near(): Seat {
    return this.view.seat ?? 0;
  }

  get legal(): Move[] {
    return this.live.myTurn ? this.view.legal : [];
  }

  movesOf(place: Place, ...verbs: number[]): Move[] {
    return this.legal.filter((move) => placeOf(move) === place && verbs.includes(verbOf(move)));
  }

  get attacks(): Move[] {
    return this.draft.attacker === undefined ? [] : this.movesOf(this.draft.attacker, ATTACK);
  }

  /** Null for a direct attack. */
  targetOf(attack: Move): Place | null {
    return aimOf(attack) === NONE ? null : placeAt(1 - this.near, MONSTERS, aimOf(attack));
  }

  get directAttack(): Move | undefined {
    return this.attacks.find((attack) => aimOf(attack) === NONE);
  }

  /** Whether a main-phase move would end a battle in which there are attacks left to make. */
  get hasBattleToLose(): boolean {
    return this.view.phase === 'battle' && this.legal.some((move) => verbOf(move) === ATTACK);
  }

  get #lays(): Move[] {
    const { laying } = this.draft;
    return laying === undefined ? [] : this.movesOf(placeOf(laying), verbOf(laying));
  }

  /** The cards from which the player is picking: tributes, a response, a cost, a target or a discard. */
  get candidates(): Place[] {
    if (this.draft.casting) return [...this.draft.casting.answers.keys()];
    const tributes = this.#lays.flatMap(slotsOf).map((slot) => placeAt(this.near, MONSTERS, slot));
    if (this.view.question === 'act') return tributes.filter((place, index) => tributes.indexOf(place) === index);
    return this.legal.filter((move) => [PLAY, CHOOSE, DISCARD].includes(verbOf(move))).map(placeOf);
  }

  get #turn(): string {
    return `${this.live.snapshot.deal}/${this.view.turn}`;
  }

  get #answerIds(): (string | undefined)[] {
    return this.candidates.map((place) => seenAt(this.view, place)?.card?.id);
  }

  get #idsPutAside(): (string | undefined)[] {
    return this.#putAside?.turn === this.#turn ? this.#putAside.ids : [];
  }

  /** A bot reads nothing into a quick pass. A person could, unless it is plain to all that there is no answer. */
  get passesUnasked(): boolean {
    if (!this.legal.includes(PASS) || this.live.isShared) return false;
    if (!this.live.isAgainstBots) return plainlyCannotRespond(this.view);
    return this.#answerIds.every((id) => this.#idsPutAside.includes(id));
  }

  /** Passes, and is not asked again this turn until another card could answer. */
  passForTurn(): void {
    this.#putAside = { turn: this.#turn, ids: [...this.#idsPutAside, ...this.#answerIds] };
    this.make(PASS);
  }

  offerAllAgain(): void {
    this.#putAside = null;
  }

  /** Whether a move that was begun waits for its tributes, cost, target or materials. */
  get isPicking(): boolean {
    return this.draft.laying !== undefined || this.draft.casting !== undefined;
  }

  get picksNeeded(): number {
    return this.#lays.length > 0 ? slotsOf(this.#lays[0]).length : 1;
  }

  /** Where there is no choice to make, the cards come picked. */
  get picked(): Place[] {
    return this.draft.picked ?? (this.candidates.length === this.picksNeeded ? this.candidates : []);
  }

  /** The move that the picked cards come to, once there are enough. */
  get pickedMove(): Move | undefined {
    const { picked } = this;
    const { laying, casting } = this.draft;
    if (picked.length !== this.picksNeeded) return undefined;
    if (casting) return casting.answers.get(picked[0]);
    if (laying === undefined) return this.movesOf(picked[0], PLAY, CHOOSE, DISCARD)[0];
    const slots = picked.reduce((set, place) => set | (1 << slotAt(place)), 0);
    return makeMove(verbOf(laying), placeOf(laying), slots);
  }

  /** The first of the last move's events that befell this place and is of these types, and when it is played out. */
  befell(place: Place, types: DuelEvent['type'][]): (DuelEvent & { start: number }) | undefined {
    const timed = this.scenes.flatMap(({ events, start }) => events.map((event) => ({ ...event, start })));
    return timed.find(({ type, at }) => at === place && types.includes(type));
  }

  pick(place: Place): void {
    const others = this.picked.filter((one) => one !== place);
    const unpicks = this.picksNeeded > 1 && others.length < this.picked.length;
    this.draft = { ...this.draft, picked: unpicks ? others : [...others, place].slice(-this.picksNeeded) };
  }

  takeUp(attacker: Place): void {
    const attacks = this.movesOf(attacker, ATTACK);
    this.draft = { attacker, aim: attacks.find((attack) => attacks.length === 1 || aimOf(attack) === NONE) };
  }

  tap(place: Place): void {
    const attack = this.attacks.find((move) => this.targetOf(move) === place);
    if (this.candidates.includes(place)) this.pick(place);
    else if (attack !== undefined && attack === this.draft.aim) this.make(attack);
    else if (attack !== undefined) this.draft = { ...this.draft, aim: attack };
    else if (place === this.draft.attacker) this.cancel();
    else if (!this.isPicking && this.movesOf(place, ATTACK).length > 0) this.takeUp(place);
    else this.open(place);
  }

  open(place: Place): void {
    const id = seenAt(this.view, place)?.card?.id;
    this.opened = id === undefined ? null : { place, id };
  }

  /** Makes a move, or first asks for the tributes that it takes. */
  begin(move: Move): void {
    if (verbOf(move) === ATTACK || slotsOf(move).length === 0) return this.make(move);
    this.opened = null;
    this.draft = { laying: move };
  }

  /** A card is activated together with its cost and target, and a fusion made with its materials, once all are picked. */
  make(move: Move | undefined): void {
    if (move === undefined) return;
    const begun = this.draft.casting;
    const isAnswer = begun && [...begun.answers.values()].includes(move);
    if (!isAnswer && !this.legal.includes(move)) return;
    this.opened = null;
    const moves = isAnswer ? [...begun.moves, move] : [move];
    const casting = castingAfter(this.view, moves);
    if (casting) this.draft = { casting };
    else if (!this.live.play(...moves) || this.isPicking) this.cancel();
  }

  cancel(): void {
    this.draft = {};
  }

  /** Why the player may not make a move. Any filling of the unseen cards gives the same reason. */
  whyNot(move: Move): string | null {
    const problem = whyIllegal(sample(this.view, seededRandom(0)), this.near, move);
    return problem && describe(problem);
  }
}
