import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { livelyMove, randomDeck } from '../../../../tests/suites/duel-arbitraries';
import { Scene } from '../../../../tests/suites/duel-scene';
import { pick, seededRandom } from '../../core/random';
import { duel } from './duel';
import { MONSTERS, SPELLS, zoneAt } from './moves';
import { PRESETS } from './options';
import { cardOf, isSet, ownerOf, type DuelState } from './state';

/** The cards that lie open to both players. */
function openPieces({ sides, chain, fusing }: DuelState) {
  return [
    ...(fusing ? [fusing.piece] : []),
    ...chain.map((link) => link.piece),
    ...sides.flatMap(({ grave, banished, monsters, spells }) => [
      ...grave,
      ...banished,
      ...monsters.flatMap((monster) => (monster?.known ? monster.piece : [])),
      ...spells.flatMap((spell) => (spell && !isSet(spell) ? spell.piece : [])),
    ]),
  ];
}

describe('what the opponent and a spectator are told', () => {
  it('names no card that has not been shown, and no slot of a hand or deck', () => {
    const checked = { secrets: 0, places: 0 };
    fc.assert(
      fc.property(fc.noBias(fc.nat()), (seed) => {
        const random = seededRandom(seed);
        const options = pick([PRESETS.classic, PRESETS.speed], random);
        const decks = [randomDeck(options, random), randomDeck(options, random)];
        const state = duel.start(options, duel.deal(options, decks, 0, random));
        const shown = new Set<string>();
        while (!state.result) {
          const move = livelyMove({ legal: duel.legalMoves(state) }, random);
          const told = [1, null].flatMap((viewer) => duel.events(state, state.toMove, move, viewer));
          duel.apply(state, state.toMove, move);
          for (const piece of openPieces(state)) if (ownerOf(piece) === 0) shown.add(cardOf(state, piece).id);
          for (const { type, card } of told) if (card && (type === 'search' || type === 'flip')) shown.add(card);
          const sent = JSON.stringify([told, duel.view(state, 1), duel.view(state, null)]);
          const secret = decks[0].filter((id) => !shown.has(id) && !decks[1].includes(id));
          expect(secret.filter((id) => sent.includes(`"${id}"`))).toEqual([]);
          const places = told.flatMap(({ at, to }) => [at, to]).filter((place) => place !== undefined);
          expect(places.every((place) => [MONSTERS, SPELLS].includes(zoneAt(place)))).toBe(true);
          checked.secrets += secret.length;
          checked.places += places.length;
        }
      }),
      { numRuns: 40 },
    );
    expect(Math.min(checked.secrets, checked.places)).toBeGreaterThan(0);
  });

  it('is the same whichever card was set, and from wherever in the hand', () => {
    const told = (hand: string, move: string) => {
      const scene = new Scene({ hand });
      return [duel.events(scene.state, 0, scene.move(move), 1), duel.view(scene.make(move, 'end', 'end').state, 1)];
    };
    expect(told('hush kiln-newt', 'set hush')).toEqual(told('sunmane sea-fog', 'set sea-fog'));
    expect(told('hush kiln-newt', 'set kiln-newt')).toEqual(told('snap-blossom hush', 'set snap-blossom'));
  });

  it('keeps showing a monster that was turned face down in plain sight', () => {
    const { state } = new Scene({ hand: 'lullaby', monsters: 'sunmane' }).make('play lullaby', 'choose sunmane');
    expect(duel.view(state, 1).sides[0].monsters[0]).toMatchObject({ stance: 'faceDown', face: { card: 'sunmane' } });
  });
});

describe('a search', () => {
  it('offers each match once, sorted, whatever the order of the deck, and leaves the rest in order', () => {
    const search = (deck: string) => new Scene({ hand: 'hunting-horn', deck }).make('play hunting-horn');
    const [one, other] = [search('quillback hush kiln-newt quillback'), search('kiln-newt quillback quillback hush')];
    expect(one.legal).toEqual(['choose kiln-newt', 'choose quillback']);
    expect(duel.view(one.state, 0)).toEqual(duel.view(other.state, 0));
    expect(one.make('choose kiln-newt', 'end', 'end', 'end', 'end').own.hand).toBe('kiln-newt quillback hush');
  });

  it('can be finished in a state that the opponent samples', () => {
    const { state } = new Scene({ hand: 'old-map', deck: 'sunmane' }).make('play old-map');
    for (let seed = 0; seed < 20; seed++) {
      expect(duel.legalMoves(duel.sample(duel.view(state, 1), seededRandom(seed)))).toHaveLength(1);
    }
  });
});
