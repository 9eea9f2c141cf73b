import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { ownCard } from '../../../../tests/suites/duel-cards';
import { Scene } from '../../../../tests/suites/duel-scene';
import { makeRecord } from '$lib/records/record';
import { replayAs } from '$lib/records/replay';
import { seededRandom } from '../../core/random';
import { deckProblems } from './decks/deck';
import { STARTERS } from './decks/starters';
import { duel } from './duel';
import { PRESETS } from './options';

const FUSE = ['play confluence', 'choose magma-drake', 'choose forge-ram', 'choose kiln-newt'];
const READY = { hand: 'confluence forge-ram kiln-newt', extra: 'magma-drake' };

describe('a fusion', () => {
  it('offers each monster that can be made once, and then only materials that leave the rest to be found', () => {
    const extra = 'zenith-griffin zenith-griffin magma-drake twin-star-drake';
    const scene = new Scene({ hand: 'confluence riddle-sphinx sky-reader razorfin', extra }).make('play confluence');
    expect(scene.legal).toEqual(['choose zenith-griffin', 'choose twin-star-drake']);
    // The Sphinx is a Star monster too, but the only one of level 5.
    expect(scene.make('choose zenith-griffin').legal).toEqual(['choose sky-reader']);
    expect(scene.make('choose sky-reader').legal).toEqual(['choose riddle-sphinx']);
  });

  it('on a full field takes a material from it, and cannot begin without one', () => {
    const full = '1/0/0 1/0/0 1/0/0 1/0/0';
    const scene = new Scene({ ...READY, monsters: `${full} sunmane` }).make(...FUSE.slice(0, 3));
    expect(scene.legal).toEqual(['choose sunmane']);
    expect(new Scene({ ...READY, monsters: `${full} razorfin` }).refusal('play confluence')).toBe(
      'problem_duel_no_effect',
    );
  });

  it('does nothing if its materials are gone when it resolves', () => {
    const own = { hand: 'confluence forge-ram', monsters: 'kiln-newt', extra: 'magma-drake' };
    const steps = [{ do: 'destroy', on: { zone: 'monsters', side: 'foe' } }];
    const quake = ownCard('quake', { type: 'trap', speed: 2, effects: [{ type: 'activated', steps }] });
    const scene = new Scene(own, { set: 'quake' }, PRESETS.classic, [quake]).play('play confluence', 'play quake');
    expect(scene.own).toMatchObject({ hand: 'forge-ram', grave: 'kiln-newt confluence', extra: 'magma-drake' });
    expect(scene.state.question).toBe('act');
  });

  it('is a summon that may be answered, once its chain is over', () => {
    const scene = new Scene(READY, { set: 'spiked-pit' }).make(FUSE[0]);
    expect(scene.legal).toEqual(['pass']);
    scene.make('pass', ...FUSE.slice(1));
    expect([scene.state.chain, scene.legal]).toEqual([[], ['play spiked-pit', 'pass']]);
    expect(scene.play('play spiked-pit').own.grave).toBe('forge-ram kiln-newt confluence magma-drake');
  });

  it('goes back to the extra deck in place of the hand, and can be made again', () => {
    const scene = new Scene(READY, { set: 'undertow' }).play(...FUSE, 'attack magma-drake', 'play undertow');
    expect(scene.own).toMatchObject({ hand: '', monsters: '', extra: 'magma-drake' });
  });

  it('shows the opponent the size of the extra deck, and a monster only once it is being made', () => {
    const scene = new Scene({ ...READY, extra: 'magma-drake harbour-kraken' }).make(FUSE[0]);
    const seen = () => duel.view(scene.state, 1);
    expect([seen().sides[0].extraSize, /drake|kraken/.test(JSON.stringify(seen()))]).toEqual([2, false]);
    expect(duel.view(scene.state, 0).extra).toEqual(['magma-drake', 'harbour-kraken']);
    scene.make(FUSE[1]);
    expect([seen().fusing, /kraken|forge-ram/.test(JSON.stringify(seen()))]).toEqual([
      { card: 'magma-drake', paid: 0 },
      false,
    ]);
  });

  it('can be finished, from each of its picks, in a state that the opponent samples', () => {
    const scene = new Scene({ hand: 'confluence cinder-wyrm tidecoil', extra: 'boiling-sea-wyrm' });
    for (const move of ['play confluence', 'choose boiling-sea-wyrm', 'choose cinder-wyrm']) {
      const view = duel.view(scene.make(move).state, 1);
      for (let seed = 0; seed < 20; seed++) {
        const sampled = duel.sample(view, seededRandom(seed));
        expect([duel.legalMoves(sampled).length > 0, duel.view(sampled, 1)]).toEqual([true, view]);
      }
    }
  });
});

describe('a view from a faulty host', () => {
  const view = duel.view(new Scene(READY).make(...FUSE.slice(0, 2)).state, 1);

  it.each([
    ['a link of an effect that the card lacks', { chain: [{ ...view.chain[0], effect: 1 }] }],
    ['a link of an unknown card', { chain: [{ ...view.chain[0], card: 'nothing' }] }],
    ['a fusion of a monster that has no materials', { fusing: { card: 'razorfin', paid: 0 } }],
  ])('is refused with %s', (_, change) => {
    expect([view, { ...view, ...change }].map((one) => v.is(duel.viewSchema, one))).toEqual([true, false]);
  });
});

describe('an extra deck', () => {
  const deck = ['confluence', 'forge-ram', 'kiln-newt', 'hush', 'hush', 'hush'];
  const record = { game: 'duel', rules: 'classic', first: 0, decks: [deck, deck], moves: [] };

  it('in a record has indexes that go on from the end of the deck, and is written out again', () => {
    const moves = ['play a0', 'choose a7', 'choose a1', 'choose a2', 'end'];
    const extra = [['harbour-kraken', 'magma-drake'], []];
    const replayed = replayAs(duel, { ...record, decks: [deck, [...deck, 'hush']], extra, moves });
    if (!replayed.ok) throw new Error(replayed.problem.key);
    const { options, deal, state } = replayed.value;
    expect(duel.report(state).life).toEqual([8000, 7600]);
    expect(makeRecord(duel, options, deal, moves)).toMatchObject({ extra, cards: { 'magma-drake': { atk: 2500 } } });
  });

  it.each([
    ['problem_duel_not_a_fusion', { extra: [['hush'], []] }],
    ['problem_duel_fusion_in_deck', { decks: [deck, [...deck, 'magma-drake']] }],
    ['problem_malformed', { extra: [Array(25).fill('magma-drake'), []] }],
    ['problem_malformed', { extra: [[]] }],
  ])('is refused with %s', (key, change) => {
    expect(replayAs(duel, { ...record, ...change })).toMatchObject({ problem: { key } });
  });

  it.each([
    ['classic', 10],
    ['speed', 5],
  ] as const)('under %s holds %i, which do not count toward the deck', (preset, limit) => {
    const { cards } = STARTERS.find((starter) => starter.preset === preset && starter.theme === 'swarm')!;
    const fusions = ['magma-drake', 'harbour-kraken', 'siege-walker', 'meteor-stag'].flatMap((id) => [id, id, id]);
    const keys = (list: string[]) => deckProblems(PRESETS[preset], list).map(({ key }) => key);
    expect(keys([...cards, ...fusions.slice(0, limit)])).toEqual([]);
    expect(keys([...cards, ...fusions.slice(0, limit + 1)])).toEqual(['problem_deck_extra']);
    expect(keys([...cards.slice(1), fusions[0]])).toEqual(['problem_deck_too_small']);
  });

  it('is not allowed under basic', () => {
    const problems = deckProblems(PRESETS.basic, [...STARTERS[0].cards, 'magma-drake']);
    expect(problems.map(({ key }) => key)).toEqual(['problem_deck_not_allowed']);
  });
});
