import * as v from 'valibot';
import type { Seat, Viewer } from '../game';
import { wholeNumber } from '$lib/core/problem';
import { locate, sortedDeck } from './board';
import { MOST_EFFECTS, isFusion } from './card';
import { sourcePlace } from './chain';
import { cardSchema } from './effects/card-schema';
import { hasKeyword, statOf } from './effects/continuous';
import { KEYWORDS } from './effects/effect';
import { cardIdSchema, placeSchema } from './events';
import { legalMoves } from './legal';
import { MOST_SLOTS, NONE, type Place } from './moves';
import { MOST_ZONES, optionsSchema } from './options';
import { cardIn } from './pool';
import {
  ENDINGS,
  FIRST_RULINGS,
  PHASES,
  QUESTIONS,
  RULINGS,
  SPELL_STAGES,
  STANCES,
  cardOf,
  isSet,
  ownerOf,
} from './state';
import type { DuelState, Monster, Piece, Spell, Trigger } from './state';

const seat = wholeNumber(0, 1);
const count = wholeNumber(0, 2 ** 31 - 1);
const place = v.nullable(placeSchema);

function listOf<Item>(item: v.GenericSchema<unknown, Item>, most = MOST_SLOTS): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const monsterSchema = v.object({
  /** The card, with its ATK, DEF and keywords as they stand. Null for a face-down monster that the viewer has not seen. */
  face: v.nullable(v.object({ card: cardIdSchema, atk: count, def: count, keywords: listOf(v.picklist(KEYWORDS)) })),
  owner: seat,
  stance: v.picklist(STANCES),
  known: v.boolean(),
  tributes: wholeNumber(0, 2),
  mayTurn: v.boolean(),
  attacks: wholeNumber(0, 2),
  used: v.boolean(),
  boost: v.pipe(v.number(), v.integer()),
  borrowed: v.boolean(),
});

const spellSchema = v.object({
  card: v.nullable(cardIdSchema),
  stage: v.picklist(SPELL_STAGES),
  host: place,
  turnsLeft: count,
});

const sideSchema = v.object({
  life: count,
  handSize: wholeNumber(0, MOST_SLOTS),
  deckSize: wholeNumber(0, MOST_SLOTS),
  extraSize: wholeNumber(0, MOST_SLOTS),
  grave: listOf(cardIdSchema),
  banished: listOf(cardIdSchema),
  monsters: listOf(v.nullable(monsterSchema), MOST_ZONES),
  spells: listOf(v.nullable(spellSchema), MOST_ZONES),
  guarded: v.boolean(),
});

/** `at` is null once the card has left the zone where its effect was set off. */
const triggerSchema = v.object({ seat, card: cardIdSchema, effect: wholeNumber(0, MOST_EFFECTS - 1), at: place });
const linkSchema = v.object({ ...triggerSchema.entries, target: place, countered: v.boolean(), step: count });

const viewShapeSchema = v.object({
  seat: v.nullable(seat),
  toMove: v.nullable(seat),
  legal: listOf(count, 32 * MOST_SLOTS),
  publicMoves: count,
  options: optionsSchema,
  rulings: wholeNumber(FIRST_RULINGS, RULINGS),
  activations: count,
  turn: count,
  active: seat,
  phase: v.picklist(PHASES),
  laid: v.boolean(),
  question: v.picklist(QUESTIONS),
  sides: v.pipe(v.array(sideSchema), v.length(2)),
  /** The viewer's own hand and extra deck, and what is left of their deck, sorted. */
  hand: listOf(cardIdSchema),
  extra: listOf(cardIdSchema),
  deck: listOf(cardIdSchema),
  summoned: place,
  arrivals: listOf(placeSchema),
  attack: v.nullable(v.object({ from: place, to: place, direct: v.boolean() })),
  chain: listOf(linkSchema),
  fusing: v.nullable(v.object({ card: cardIdSchema, paid: wholeNumber(0, 2) })),
  triggers: listOf(triggerSchema),
  result: v.nullable(v.object({ winner: v.nullable(seat), by: v.picklist(ENDINGS) })),
  /** The definitions of those cards in sight that are not the card pool's. */
  foreign: listOf(cardSchema),
});

export type DuelView = v.InferOutput<typeof viewShapeSchema>;
export type MonsterView = v.InferOutput<typeof monsterSchema>;
export type TriggerView = v.InferOutput<typeof triggerSchema>;
export type SpellView = v.InferOutput<typeof spellSchema>;

/** Whether each link is an effect that its card has, since the board and the hints look that up. */
function linksHold(seen: DuelView): boolean {
  const isEffect = ({ card, effect }: TriggerView): boolean =>
    (cardIn(seen, card).effects.at(effect)?.type ?? 'continuous') !== 'continuous';
  return (
    [...seen.chain, ...seen.triggers].every(isEffect) && (!seen.fusing || isFusion(cardIn(seen, seen.fusing.card)))
  );
}

export const viewSchema: v.GenericSchema<unknown, DuelView> = v.pipe(viewShapeSchema, v.check(linksHold));

const orNull = (found: Place): Place | null => (found === NONE ? null : found);

export function view(state: DuelState, viewer: Viewer): DuelView {
  const shown: string[] = [];
  const show = (piece: Piece): string => {
    const { id } = cardOf(state, piece);
    shown.push(id);
    return id;
  };
  const where = (piece: Piece): Place | null => orNull(locate(state, piece));

  const monsterView = (monster: Monster, holder: Seat): MonsterView => ({
    face:
      monster.known || holder === viewer
        ? {
            card: show(monster.piece),
            atk: statOf(state, monster, 'atk'),
            def: statOf(state, monster, 'def'),
            keywords: KEYWORDS.filter((keyword) => hasKeyword(state, monster, keyword)),
          }
        : null,
    owner: ownerOf(monster.piece),
    stance: monster.stance,
    known: monster.known,
    tributes: monster.tributes,
    mayTurn: monster.mayTurn,
    attacks: monster.attacks,
    used: monster.used,
    boost: monster.boost,
    borrowed: monster.borrowed,
  });
  const spellView = (spell: Spell, holder: Seat): SpellView => ({
    card: !isSet(spell) || holder === viewer ? show(spell.piece) : null,
    stage: spell.stage,
    host: where(spell.host),
    turnsLeft: spell.turnsLeft,
  });
  const triggerView = (trigger: Trigger): TriggerView => ({
    seat: trigger.seat,
    card: show(trigger.piece),
    effect: trigger.effect,
    at: orNull(sourcePlace(state, trigger)),
  });

  const { attack, fusing, result } = state;
  return {
    seat: viewer,
    toMove: result ? null : state.toMove,
    legal: viewer === state.toMove ? legalMoves(state) : [],
    publicMoves: state.moves,
    options: state.options,
    rulings: state.rulings,
    activations: state.activations,
    turn: state.turn,
    active: state.active,
    phase: state.phase,
    laid: state.laid,
    question: state.question,
    sides: state.sides.map((side, holder) => ({
      life: side.life,
      handSize: side.hand.length,
      deckSize: side.deck.length,
      extraSize: side.extra.length,
      grave: side.grave.map(show),
      banished: side.banished.map(show),
      monsters: side.monsters.map((monster) => monster && monsterView(monster, holder)),
      spells: side.spells.map((spell) => spell && spellView(spell, holder)),
      guarded: side.guarded,
    })),
    hand: viewer === null ? [] : state.sides[viewer].hand.map(show),
    extra: viewer === null ? [] : state.sides[viewer].extra.map(show),
    deck: viewer === null ? [] : sortedDeck(state, viewer).map(show),
    summoned: where(state.summoned),
    arrivals: state.arrivals.map((piece) => locate(state, piece)),
    attack: attack && { from: where(attack.attacker), to: where(attack.target), direct: attack.direct },
    chain: state.chain.map((link) => ({
      ...triggerView(link),
      target: where(link.target),
      countered: link.countered,
      step: link.step,
    })),
    fusing: fusing && { card: show(fusing.piece), paid: fusing.paid },
    triggers: state.triggers.map(triggerView),
    result,
    foreign: state.foreign.filter((card) => shown.includes(card.id)),
  };
}
