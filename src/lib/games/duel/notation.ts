import type { Move, Seat } from '../game';
import { accept, excerpt, refuse, type Checked } from '$lib/core/problem';
import { locate, pieceAt } from './board';
import { ATTACK, END, MONSTERS, MOST_SLOTS, NONE, PASS, SET, SUMMON, SURRENDER } from './moves';
import { makeMove, placeAt, placeOf, seatAt, slotAt, slotsOf, surrender, verbOf, zoneAt, type Place } from './moves';
import { indexOf, ownerOf, pieceOf, type DuelState, type Piece } from './state';

/** In the order of the verbs' numbers. */
const VERBS = ['end', 'pass', 'surrender', 'summon', 'set', 'turn', 'attack', 'play', 'choose', 'discard'];
const CARD_NAME = /^[ab]\d{1,4}$/;

const nameOf = (piece: Piece): string => 'ab'[ownerOf(piece)] + indexOf(piece);

export function writeMove(state: DuelState, seat: Seat, move: Move): string {
  const verb = verbOf(move);
  if (verb === END || verb === PASS) return VERBS[verb];
  if (verb === SURRENDER) return `surrender ${placeOf(move)}`;
  const holder = verb === ATTACK ? 1 - seat : seat;
  const others = slotsOf(move)
    .map((slot) => pieceAt(state, placeAt(holder, MONSTERS, slot)))
    .sort((one, other) => indexOf(one) - indexOf(other) || one - other)
    .map(nameOf);
  const joint = verb !== ATTACK && others.length > 0 ? ['tribute'] : [];
  return [VERBS[verb], nameOf(pieceAt(state, placeOf(move))), ...joint, ...others].join(' ');
}

function findCard(state: DuelState, name: string): Place {
  const index = Number(name.slice(1));
  return index < MOST_SLOTS ? locate(state, pieceOf(name[0] === 'a' ? 0 : 1, index)) : NONE;
}

/** The names of the cards in a move, or null if the words after the verb have the wrong form. */
function cardNames(verb: number, words: string[]): string[] | null {
  const paysTribute = (verb === SUMMON || verb === SET) && words[1] === 'tribute' && words.length > 2;
  const names = paysTribute ? [words[0], ...words.slice(2)] : words;
  const most = paysTribute ? 6 : verb === ATTACK ? 2 : 1;
  return names.length >= 1 && names.length <= most && names.every((name) => CARD_NAME.test(name)) ? names : null;
}

export function parseMove(state: DuelState, text: string): Checked<{ seat: Seat; move: Move }> {
  const [word, ...words] = text.normalize('NFKC').trim().toLowerCase().split(/\s+/);
  const verb = VERBS.indexOf(word);
  const seat = state.toMove;
  if ((verb === END || verb === PASS) && words.length === 0) return accept({ seat, move: verb });
  if (verb === SURRENDER) {
    const loser = ['0', '1'].indexOf(words.join(' '));
    return loser < 0 ? refuse('problem_duel_surrender_seat') : accept({ seat: loser, move: surrender(loser) });
  }
  const names = verb > SURRENDER ? cardNames(verb, words) : null;
  if (!names) return refuse('problem_duel_unreadable_move', { text: excerpt(text) });
  if (state.result) return refuse('problem_duel_over');
  const places = names.map((name) => findCard(state, name));
  if (places.includes(NONE)) return refuse('problem_duel_no_such_card', { card: names[places.indexOf(NONE)] });

  let slots = 0;
  for (const place of places.slice(1)) {
    const standing = zoneAt(place) === MONSTERS && seatAt(place) === (verb === ATTACK ? 1 - seat : seat);
    if (!standing || slots & (1 << slotAt(place))) {
      return refuse(verb === ATTACK ? 'problem_duel_bad_aim' : 'problem_duel_bad_tribute');
    }
    slots |= 1 << slotAt(place);
  }
  return accept({ seat, move: makeMove(verb, places[0], slots) });
}
