import { describe, expect, it } from 'vitest';
import { ownCard } from '../../../../../tests/suites/duel-cards';
import { Scene } from '../../../../../tests/suites/duel-scene';
import { PRESETS } from '../options';

describe('a special summon from the hand', () => {
  it('may be answered, and starts no chain', () => {
    const scene = new Scene({ hand: 'riddle-sphinx' }, { monsters: 'razorfin', set: 'spiked-pit' });
    expect(scene.make('play riddle-sphinx').state.chain).toEqual([]);
    expect(scene.play('play spiked-pit').own.grave).toBe('riddle-sphinx');
  });

  it('by another card’s effect may be answered too, but a revival may not', () => {
    const foe = { set: 'spiked-pit' };
    const called = new Scene({ hand: 'warren-hare crown-stag' }, foe).play('summon warren-hare');
    expect(called.make('choose crown-stag').legal).toEqual(['play spiked-pit', 'pass']);
    const revived = new Scene({ hand: 'second-dawn', grave: 'forge-ram' }, foe);
    expect(revived.make('play second-dawn', 'choose forge-ram', 'pass').state.question).toBe('act');
  });

  it('needs a free zone and the main phase', () => {
    const full = new Scene({ hand: 'column-ant', monsters: 'quillback '.repeat(5) });
    expect(full.refusal('play column-ant')).toBe('problem_duel_monster_zones_full');
    const late = new Scene({ hand: 'column-ant', monsters: 'quillback' }, {}, PRESETS.speed).play('attack quillback');
    expect(late.refusal('play column-ant')).toBe('problem_duel_no_main_after_battle');
    expect(new Scene({ hand: 'razorfin' }).refusal('play razorfin')).toBe('problem_duel_no_entrance');
  });
});

describe('a monster’s activated effect', () => {
  it('works once in each of its turns', () => {
    const scene = new Scene({ monsters: 'rampart-cannon' }).play('play rampart-cannon');
    expect(scene.refusal('play rampart-cannon')).toBe('problem_duel_ability_used');
    expect(scene.play('end', 'end', 'play rampart-cannon').foe.life).toBe(7600);
  });

  it('is no response, and ends the battle', () => {
    const scene = new Scene({ monsters: 'rampart-cannon razorfin floe-bear' }, { set: 'tangle-net' });
    expect(scene.make('attack razorfin', 'play tangle-net').legal).toEqual(['pass']);
    expect(scene.play('play rampart-cannon').refusal('attack floe-bear')).toBe('problem_duel_battle_over');
  });

  it('does nothing to itself once it has left', () => {
    const scene = new Scene({ hand: 'beacon-tower' }, { set: 'sudden-maelstrom', monsters: 'razorfin' });
    expect(scene.play('summon beacon-tower', 'play sudden-maelstrom').own).toMatchObject({ banished: 'beacon-tower' });
    expect(scene.state.activations).toBe(1);
  });
});

describe('triggered effects', () => {
  it('of an attack resolve before the blow, and the attack may be answered on their chain', () => {
    const scene = new Scene({ monsters: 'iron-lancer', active: 'storm-mallet:0' }, { set: 'tangle-net' });
    scene.make('attack iron-lancer', 'choose tangle-net');
    expect(scene.play('play tangle-net').foe.life).toBe(8000 - 1400);
  });

  it('of a summon wait for the response to it, and still work if the monster is destroyed', () => {
    const scene = new Scene({ hand: 'sexton-ghoul', deck: 'night-hydra' }, { set: 'spiked-pit' });
    scene.play('summon sexton-ghoul', 'play spiked-pit', 'choose night-hydra');
    expect(scene.own.grave).toBe('sexton-ghoul night-hydra');
  });

  it('start one by one, in the order that they were set off', () => {
    const own = { hand: 'confluence candle-wraith candle-wraith', extra: 'ossuary-dragon', deck: 'hush' };
    const scene = new Scene(own).play(
      'play confluence',
      'choose ossuary-dragon',
      'choose candle-wraith',
      'choose candle-wraith',
    );
    // The second has nothing left to draw, and lapses.
    expect([scene.own.hand, scene.state.activations, scene.state.result]).toEqual(['hush', 2, null]);
  });

  it('of a lasting card do nothing once it is destroyed', () => {
    const scene = new Scene({ set: 'sudden-gust' }, { monsters: 'kiln-newt', active: 'slow-fuse' });
    expect(scene.play('end', 'play sudden-gust', 'choose slow-fuse').own.life).toBe(8000);
  });

  it('of a lasting spell are no spell to counter', () => {
    const scene = new Scene({ set: 'hush' }, { monsters: 'kiln-newt', active: 'slow-fuse' });
    expect(scene.make('end').legal).toEqual(['pass']);
  });

  it('of a face-down monster sleep, as its bonuses do', () => {
    const scene = new Scene({ monsters: 'beacon-tower:faceDown pack-mother:faceDown leaf-fencer' }).play('end');
    expect([scene.foe.life, scene.own.stats]).toEqual([8000, '500/2200 1700/1200 1500/900']);
  });

  it('of a borrowed monster work for the borrower, until it is in its owner’s graveyard', () => {
    const scene = new Scene({ hand: 'puppet-strings sunmane' }, { monsters: 'candle-wraith beacon-tower' });
    scene.play('play puppet-strings', 'choose candle-wraith', 'summon sunmane tribute candle-wraith');
    expect([scene.own.hand, scene.foe.hand]).toEqual(['', '1/0/0']);
    const tower = new Scene({ hand: 'puppet-strings' }, { monsters: 'beacon-tower' });
    expect(tower.play('play puppet-strings', 'choose beacon-tower', 'end').foe.life).toBe(7600);
  });

  it('of a summon on the same side hear of others only', () => {
    const steps = [{ do: 'heal', amount: 100 }];
    const body = { type: 'monster', kind: null, level: 4, atk: 0, def: 0 };
    const greeter = ownCard('greeter', { ...body, effects: [{ type: 'triggered', when: 'allySummoned', steps }] });
    const scene = new Scene({ hand: 'greeter second-dawn', grave: 'razorfin' }, {}, PRESETS.classic, [greeter]);
    expect(scene.play('summon greeter').own.life).toBe(8000);
    expect(scene.play('play second-dawn', 'choose razorfin').own.life).toBe(8100);
  });

  it('of damage need some to be dealt', () => {
    const scene = new Scene({ monsters: 'void-harpy' }, { set: 'sea-fog' }).play('attack void-harpy', 'play sea-fog');
    expect([scene.own.life, scene.foe.life]).toEqual([8000, 8000]);
  });
});

describe('keywords', () => {
  it('let piercing damage through a monster that battle cannot destroy', () => {
    const scene = new Scene({ monsters: 'iron-lancer' }, { monsters: 'slag-golem:faceDown' });
    expect(scene.play('attack iron-lancer slag-golem').foe).toMatchObject({
      life: 7400,
      monsters: 'slag-golem:defence',
    });
  });

  it('keep a warded monster from destruction only', () => {
    const scene = new Scene({ monsters: 'adamant-warlord' }, { set: 'undertow' });
    expect(scene.play('attack adamant-warlord', 'play undertow').own.hand).toBe('adamant-warlord');
  });

  it('give no second attack once the card that gave it is gone', () => {
    const scene = new Scene({ monsters: 'iron-lancer', active: 'spring-heels:0' }, { set: 'sudden-gust' });
    scene.play('attack iron-lancer', 'play sudden-gust', 'choose spring-heels');
    expect(scene.refusal('attack iron-lancer')).toBe('problem_duel_attacked');
  });
});
