import { activatedIndex, type Card } from '$lib/games/duel/card';
import type { DuelEvent } from '$lib/games/duel/events';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelView } from '$lib/games/duel/view';
import type { Cue } from '$lib/ui/app/feedback';

/** What is shown over the middle of the field: a link as it resolves, or a card in the spotlight. */
export type Feature = 'link' | 'tribute' | 'special' | 'fusion' | 'trap' | 'blow';

/** A stretch of one move's events. The board is drawn at once; scenes only time what is laid over it. */
export interface Scene {
  /** What is featured is the first event. */
  feature: Feature | null;
  events: DuelEvent[];
  cues: Cue[];
  /** In milliseconds from when the move is shown. */
  start: number;
  length: number;
}

type Staging = [length: number, cue?: Cue];

const EVENTS: Partial<Record<DuelEvent['type'], Staging>> = {
  turn: [400],
  summon: [400, 'card'],
  defend: [300, 'card'],
  arrive: [500, 'card'],
  set: [250, 'card'],
  search: [700],
  mill: [400],
  material: [250, 'tick'],
  toAttack: [300, 'tick'],
  toDefence: [300, 'tick'],
  flip: [900],
  attack: [500],
  strike: [700, 'hit'],
  destroy: [900],
  endures: [700],
  banish: [900],
  damage: [800, 'hit'],
  activate: [300, 'reveal'],
  target: [600, 'tick'],
  countered: [900, 'miss'],
  fizzle: [900, 'miss'],
};

const FEATURES: Record<Feature, Staging> = {
  link: [650],
  tribute: [950, 'slam'],
  special: [750, 'card'],
  fusion: [1300, 'fanfare'],
  trap: [700, 'call'],
  blow: [1200, 'slam'],
};

/** Long enough to read an effect that the viewer did not choose. */
const READING_MS = 1200;
/** However many effects one move sets off, it is told within this. */
export const LONGEST_MS = 5000;

export const isFate = ({ type }: DuelEvent): boolean => ['resolve', 'countered', 'fizzle'].includes(type);

export const changesLife = ({ type }: DuelEvent): boolean => ['damage', 'heal', 'pay'].includes(type);

const cardOf = (view: DuelView, { card = '' }: DuelEvent): Card => cardIn(view, card);

function isOwnChoice(view: DuelView, link: DuelEvent): boolean {
  return link.seat === view.seat && link.effect === activatedIndex(cardOf(view, link));
}

function featureOf(view: DuelView, event: DuelEvent, before: DuelEvent[]): Feature | null {
  const { type } = event;
  if (type === 'special' || type === 'fusion') return type;
  if (type === 'summon' || type === 'defend') return before.some((one) => one.type === 'tribute') ? 'tribute' : null;
  if (type === 'activate') return cardOf(view, event).type === 'trap' && event.effect === 0 ? 'trap' : null;
  if (!isFate(event)) return null;
  // A player's own lone card needs no showing.
  const isAlone = event.amount === 1 && !before.some(isFate);
  return isAlone && type === 'resolve' && isOwnChoice(view, event) ? null : 'link';
}

function split(view: DuelView, events: DuelEvent[]): Pick<Scene, 'feature' | 'events'>[] {
  const parts: Pick<Scene, 'feature' | 'events'>[] = [];
  events.forEach((event, index) => {
    const feature = featureOf(view, event, events.slice(0, index));
    const last = parts.at(-1);
    // A trap springs, and is then read like any other link.
    if (feature === 'trap') return void parts.push({ feature, events: [event] }, { feature: null, events: [event] });
    const isNewLink = last?.feature === null && last.events[0].type === 'activate';
    if (isNewLink && feature === 'link') Object.assign(last, { feature, events: [event, ...last.events] });
    else if (!last || feature || event.type === 'activate' || (last.feature && event.type === 'strike'))
      parts.push({ feature, events: [event] });
    else last.events.push(event);
  });
  const isFatal = ({ type, seat }: DuelEvent): boolean => type === 'damage' && view.sides[seat].life === 0;
  const blow = view.result?.by === 'life' && events.filter(isFatal).at(-1);
  return blow ? [...parts, { feature: 'blow', events: [blow] }] : parts;
}

function stagingOf(view: DuelView, event: DuelEvent): Staging {
  return event.type === 'activate' && !isOwnChoice(view, event) ? [READING_MS, 'reveal'] : (EVENTS[event.type] ?? [0]);
}

/** How one move is played out to a viewer. */
export function scenesOf(view: DuelView, events: DuelEvent[]): Scene[] {
  const staged = split(view, events).map((part) => {
    const isRetold = part.feature === 'trap' || part.feature === 'blow';
    const stagings = isRetold ? [] : part.events.map((event) => stagingOf(view, event));
    const own = part.feature && FEATURES[part.feature];
    if (own) stagings.push(own);
    const cues = own?.[1] ? [own[1]] : [...new Set(stagings.flatMap(([, cue]) => cue ?? []))];
    return { ...part, cues, length: Math.max(...stagings.map(([length]) => length)) };
  });
  const haste = Math.min(1, LONGEST_MS / staged.reduce((sum, { length }) => sum + length, 0));
  let clock = 0;
  return staged.map((scene) => {
    const [start, length] = [clock, Math.floor(scene.length * haste)];
    clock += length;
    return { ...scene, start, length };
  });
}

export function endOf(scenes: Scene[]): number {
  return Math.max(0, ...scenes.map(({ start, length }) => start + length));
}

/** Two people at one phone both hear a win. */
export function endingCues({ seat, result }: DuelView, isShared: boolean): Cue[] {
  return seat === null ? [] : [result?.winner === seat || isShared ? 'win' : 'lose'];
}
