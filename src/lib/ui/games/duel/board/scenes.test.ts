import { describe, expect, it } from 'vitest';
import { Scene } from '../../../../../../tests/suites/duel-scene';
import { duel } from '$lib/games/duel/duel';
import { askingOf } from './asking';
import { linkText, linksAt } from './chain-links';
import { plainlyCannotRespond } from './passing';
import { LONGEST_MS, endOf, scenesOf } from './scenes';

/** Makes the move, and gives what seat 0 is shown of it. */
function shown(scene: Scene, move: string) {
  const events = duel.events(scene.state, scene.state.toMove, scene.move(move), 0);
  const view = duel.view(scene.make(move).state, 0);
  const scenes = scenesOf(view, events);
  const chains = scenes.filter(({ feature }) => feature === 'link').map((one) => linksAt(view, events, one.events[0]));
  return { view, events, scenes, chains, features: scenes.flatMap(({ feature }) => feature ?? []) };
}

describe("a move's scenes", () => {
  it.each([
    [{ hand: 'kiln-newt' }, {}, ['summon kiln-newt'], []],
    [{ hand: 'night-study' }, {}, ['play night-study'], []],
    [{ hand: 'pyre-djinn', monsters: 'kiln-newt' }, {}, ['summon pyre-djinn tribute kiln-newt'], ['tribute']],
    [{ hand: 'riddle-sphinx' }, { monsters: 'kiln-newt' }, ['play riddle-sphinx'], ['special']],
    [{ monsters: 'tidecoil' }, { set: 'snapjaw-snare' }, ['attack tidecoil', 'play snapjaw-snare'], ['trap']],
    [{ monsters: 'tidecoil' }, { life: 100 }, ['attack tidecoil'], ['blow']],
    [
      { hand: 'confluence riddle-sphinx cloud-courser', extra: 'twin-star-drake' },
      {},
      ['play confluence', 'choose twin-star-drake', 'choose riddle-sphinx', 'choose cloud-courser'],
      ['fusion', 'link'],
    ],
  ])('with %j against %j, after %j, feature %j', (own, foe, moves, features) => {
    const scene = new Scene(own, foe).make(...moves.slice(0, -1));
    expect(shown(scene, moves.at(-1)!).features).toEqual(features);
  });

  it('take a chain down link by link, last first, one after another', () => {
    const scene = new Scene({ monsters: 'tidecoil', set: 'cut-the-wire' }, { set: 'snapjaw-snare' });
    const { chains, scenes } = shown(scene.make('attack tidecoil', 'play snapjaw-snare'), 'play cut-the-wire');
    expect(chains.map((links) => links.map(({ card, note }) => `${card.id} ${note}`.trim()))).toEqual([
      ['snapjaw-snare', 'cut-the-wire resolves'],
      ['snapjaw-snare countered'],
    ]);
    expect(scenes.map(({ feature }) => feature)).toEqual(['trap', 'link', 'link', null]);
    expect(scenes.slice(1).map(({ start }) => start)).toEqual(scenes.slice(0, -1).map((one) => endOf([one])));
  });

  it("tell which of a card's effects a link is", () => {
    const [[{ card, effect }]] = shown(new Scene({ monsters: 'beacon-tower' }), 'end').chains;
    expect(linkText(card, effect)).toMatch(/^At the end of your turn: [^:]*$/);
  });

  it('are hurried when one move sets off many effects', () => {
    const { scenes, features } = shown(new Scene({ monsters: 'beacon-tower '.repeat(5) }), 'end');
    expect(features).toHaveLength(5);
    expect(endOf(scenes)).toBeLessThanOrEqual(LONGEST_MS);
  });
});

it.each([
  [{ hand: 'hunting-horn', deck: 'kiln-newt' }, ['play hunting-horn'], 'Search your deck', 'Take into hand'],
  [
    { hand: 'funeral-lilies', deck: 'vesper-rook' },
    ['play funeral-lilies'],
    'Search your deck',
    'Send to the graveyard',
  ],
  [
    { hand: 'hatching-season', deck: 'old-burrower' },
    ['play hatching-season'],
    'Summon from your deck',
    'Special summon',
  ],
  [{ hand: 'warren-hare old-burrower' }, ['summon warren-hare'], 'Summon from your hand', 'Special summon'],
  [{ hand: 'fair-trade' }, ['play fair-trade'], 'Discard a card', 'Discard'],
  [{ hand: 'last-spark', monsters: 'kiln-newt' }, ['play last-spark'], 'Choose a tribute', 'Choose'],
])('with %j, after %j, asks "%s"', (own, moves, title, action) => {
  expect(askingOf(duel.view(new Scene(own).make(...moves).state, 0))).toMatchObject({ title, action });
});

it('passes for a person only where the opponent can see that there is no answer', () => {
  const isPlain = (hand: string) => {
    const scene = new Scene({ monsters: 'tidecoil', hand }, { set: 'snapjaw-snare' });
    const { state } = scene.make('attack tidecoil', 'play snapjaw-snare');
    expect(plainlyCannotRespond(duel.view(state, 1))).toBe(plainlyCannotRespond(duel.view(state, 0)));
    return plainlyCannotRespond(duel.view(state, 0));
  };
  expect(['', 'kiln-newt', 'tailwind'].map(isPlain)).toEqual([true, false, false]);
});
