import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDuelOptions, randomDeck, replaceHiddenCards } from '../../../../tests/suites/duel-arbitraries';
import { Scene } from '../../../../tests/suites/duel-scene';
import { duel } from '$lib/games/duel/duel';
import { PRESETS } from '$lib/games/duel/options';
import { seededRandom } from '$lib/core/random';
import { QUICK_LEVELS } from '../bot';
import { duelBots } from './duel-bots';

/** Lets `club` play whichever seat is to move until the turn is over, and gives its moves. */
function clubPlays(scene: Scene) {
  const { state } = scene;
  const made: string[] = [];
  for (const { turn } = state; state.turn === turn && !state.result;) {
    const view = duel.view(state, state.toMove);
    made.push(scene.legal[view.legal.indexOf(duelBots.choose(view, 'club', seededRandom(1)))]);
    scene.make(made[made.length - 1]);
  }
  return made;
}

describe('a duel bot', () => {
  it('finishes any duel with any legal deck, and moves the same wherever the hidden cards lie', () => {
    const anyRules = fc.oneof(anyDuelOptions, fc.constantFrom(...Object.values(PRESETS)));
    fc.assert(
      fc.property(anyRules, fc.noBias(fc.nat()), (options, seed) => {
        const random = seededRandom(seed);
        const decks = [randomDeck(options, random), randomDeck(options, random)];
        const state = duel.start(options, duel.deal(options, decks, 0, random));
        while (!state.result) {
          const seat = state.toMove;
          const choose = (from: typeof state) =>
            duelBots.choose(duel.view(from, seat), QUICK_LEVELS[seat], seededRandom(seed));
          const moved = duel.copy(state);
          replaceHiddenCards(moved, seat, random);
          const move = choose(state);
          expect([duel.whyIllegal(state, seat, move), choose(moved)]).toEqual([null, move]);
          duel.apply(state, seat, move);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('club', () => {
  it('finds a win that takes a spell, a summon and the right order of attacks', () => {
    const own = { hand: 'tailwind 4/1000/0', monsters: '4/1500/0' };
    const scene = new Scene(own, { monsters: '4/0/1600:defence', life: 1500 });
    clubPlays(scene);
    expect(scene.state.result?.winner).toBe(0);
  });

  it('hides behind a wall when it is outgunned', () => {
    const scene = new Scene({ hand: '4/1800/500 4/500/2400' }, { monsters: '6/2300/0' }, PRESETS.basic);
    expect(clubPlays(scene)).toEqual(['set 4/500/2400', 'end']);
  });

  it('clears the field before it summons, and keeps the spell when it is ahead', () => {
    const behind = new Scene({ hand: 'forge-ram falling-star' }, { monsters: 'cinder-wyrm sunmane' });
    expect(clubPlays(behind).slice(0, 2)).toEqual(['play falling-star', 'summon forge-ram']);
    const ahead = new Scene({ hand: 'falling-star', monsters: 'cinder-wyrm' }, { monsters: 'kiln-newt' });
    expect(clubPlays(ahead)).not.toContain('play falling-star');
  });

  it('sets its traps before the battle where there is no main phase after it', () => {
    const scene = new Scene({ hand: 'undertow', monsters: 'razorfin' }, {}, PRESETS.speed);
    expect(clubPlays(scene)).toEqual(['set undertow', 'attack razorfin', 'end']);
  });

  it('fuses when the monster is worth its materials, and takes the one that the position needs', () => {
    const own = { hand: 'confluence comet-archer glimmer-sprite', extra: 'twin-star-drake zodiac-hunter' };
    const scene = new Scene(own, { monsters: 'cinder-wyrm' });
    expect(clubPlays(scene)).toEqual(expect.arrayContaining(['choose zodiac-hunter', 'attack zodiac-hunter']));
  });

  it('buries the giant that it can then bring back', () => {
    const scene = new Scene({ hand: 'sexton-ghoul creaking-lid', deck: 'vesper-rook night-hydra gloom-angler' });
    clubPlays(scene);
    expect(scene.own.monsters).toBe('sexton-ghoul night-hydra');
  });

  it('special summons, and uses a monster’s effect', () => {
    const scene = new Scene({ hand: 'column-ant forge-ram', monsters: 'crown-stag' });
    expect(clubPlays(scene).slice(0, 2)).toEqual(['play column-ant', 'summon forge-ram']);
    expect(clubPlays(new Scene({ monsters: 'rampart-cannon:defence' }))).toContain('play rampart-cannon');
  });

  it('attacks at once when the win is in reach, with every monster still in attack', () => {
    const scene = new Scene({ monsters: 'cinder-wyrm razorfin', hand: 'hush' }, { life: 500, set: 'snapjaw-snare' });
    expect(clubPlays(scene).filter((move) => !move.startsWith('attack'))).toEqual(['play snapjaw-snare', 'pass']);
    expect(scene.state.result?.winner).toBe(0);
  });

  it('springs two traps where neither alone would save it', () => {
    const scene = new Scene({ monsters: 'cinder-wyrm razorfin' }, { life: 1000, set: 'snapjaw-snare undertow' });
    clubPlays(scene);
    expect([scene.state.result, scene.foe.grave]).toEqual([null, 'snapjaw-snare undertow']);
  });

  it('springs a trap on a strong attacker, and counters one', () => {
    const scene = new Scene({ monsters: 'cinder-wyrm', set: 'cut-the-wire' }, { set: 'snapjaw-snare' });
    expect(clubPlays(scene).slice(0, 3)).toEqual(['attack cinder-wyrm', 'play snapjaw-snare', 'play cut-the-wire']);
  });
});
