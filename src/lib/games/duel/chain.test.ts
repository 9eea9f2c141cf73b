import { describe, expect, it } from 'vitest';
import { Scene } from '../../../../tests/suites/duel-scene';
import { duel } from './duel';
import { PRESETS } from './options';

describe('who is asked to respond', () => {
  it.each(['summon kiln-newt', 'attack sunmane', 'play wildfire', 'end'])(
    'after "%s" is whoever has a set card',
    (move) => {
      const own = { hand: 'kiln-newt wildfire', monsters: 'sunmane' };
      const asked = new Scene(own, { set: 'night-study' }).make(move);
      expect([asked.state.toMove, asked.state.question, asked.legal]).toEqual([1, 'respond', ['pass']]);
      expect(new Scene(own, { hand: 'sudden-gust hush' }).make(move).state.question).toBe('act');
    },
  );

  it('is nobody when a card is set', () => {
    const scene = new Scene({ hand: 'kiln-newt hush' }, { set: 'spiked-pit' }).make('set kiln-newt', 'set hush');
    expect(scene.legal).toEqual(['end']);
  });

  it('is always the player whose turn it is, after a link of the opponent', () => {
    const scene = new Scene({ monsters: 'sunmane' }, { set: 'undertow' }).make('attack sunmane', 'play undertow');
    expect([scene.state.toMove, scene.legal]).toEqual([0, ['pass']]);
  });
});

describe('timing', () => {
  it('keeps a trap and a set quick spell from working until the next turn', () => {
    const scene = new Scene({ hand: 'sea-fog tailwind wildfire', monsters: 'sunmane' });
    expect(scene.refusal('play sea-fog')).toBe('problem_duel_trap_from_hand');
    scene.make('set sea-fog', 'set tailwind', 'set wildfire');
    expect(scene.legal.filter((move) => move.startsWith('play'))).toEqual(['play wildfire']);
    expect(scene.refusal('play tailwind')).toBe('problem_duel_set_this_turn');
    expect(scene.make('end', 'end').legal).toEqual(['play sea-fog', 'play tailwind', 'pass']);
  });

  it('lets a quick spell work from the hand on one’s own turn only', () => {
    const scene = new Scene({ monsters: 'sunmane', hand: 'tailwind' }, { hand: 'lullaby', set: 'tangle-net' });
    expect(scene.make('attack sunmane').refusal('play lullaby')).toBe('problem_duel_hand_on_own_turn');
    expect(scene.make('play tangle-net').legal).toEqual(['play tailwind', 'pass']);
  });

  it('ends the battle with a spell, but not with a quick spell', () => {
    const scene = new Scene({ monsters: 'kiln-newt dawn-crier', hand: 'tailwind wildfire' }).make('attack kiln-newt');
    expect(scene.play('play tailwind', 'choose dawn-crier').legal).toContain('attack dawn-crier');
    expect(scene.play('play wildfire').refusal('attack dawn-crier')).toBe('problem_duel_battle_over');
  });

  it('allows only quick spells after an attack under speed', () => {
    const scene = new Scene({ monsters: 'kiln-newt', hand: 'tailwind wildfire hush' }, {}, PRESETS.speed);
    expect(scene.make('attack kiln-newt').legal).toEqual(['play tailwind', 'end']);
  });

  it('needs a free zone for a spell from the hand', () => {
    const scene = new Scene({ hand: 'wildfire', set: 'hush hush hush' }, {}, PRESETS.speed);
    expect(scene.refusal('play wildfire')).toBe('problem_duel_spell_zones_full');
  });
});

describe('a chain', () => {
  it('takes a response only at speed 2 or more, and at least the last link’s', () => {
    const scene = new Scene({ hand: 'night-study', set: 'sea-fog cut-the-wire' }, { set: 'wildfire sea-fog hush' });
    expect(scene.make('play night-study').legal).toEqual(['play sea-fog', 'play hush', 'pass']);
    expect(scene.make('play hush').legal).toEqual(['play cut-the-wire', 'pass']);
    expect(scene.refusal('play sea-fog')).toBe('problem_duel_too_slow');
  });

  it('resolves last in, first out, so a countered counter does nothing', () => {
    const scene = new Scene({ hand: 'wildfire', set: 'cut-the-wire' }, { set: 'hush' });
    scene.make('play wildfire', 'play hush');
    const events = duel.events(scene.state, 0, scene.move('play cut-the-wire'), null);
    expect(events.filter(({ card }) => card).map(({ type, card }) => `${type} ${card}`)).toEqual([
      'activate cut-the-wire',
      'resolve cut-the-wire',
      'countered hush',
      'resolve wildfire',
    ]);
    expect(scene.make('play cut-the-wire').foe.life).toBe(8000 - 500 - 1000);
  });

  it('checks a target again when its link resolves', () => {
    const scene = new Scene({ hand: 'puppet-strings' }, { monsters: 'sunmane', set: 'lullaby' });
    scene.play('play puppet-strings', 'choose sunmane', 'play lullaby', 'choose sunmane');
    expect([scene.own.monsters, scene.foe.monsters]).toEqual(['', 'sunmane:faceDown']);
  });

  it('does not follow a target out of the graveyard', () => {
    const scene = new Scene({ hand: 'second-dawn' }, { grave: 'sunmane', set: 'grave-tether' });
    scene.play('play second-dawn', 'choose sunmane', 'play grave-tether', 'choose sunmane');
    expect([scene.own.monsters, scene.foe.monsters]).toEqual(['', 'sunmane']);
  });

  it('resolves a destroyed spell, unless it needed to stay', () => {
    const gusted = (id: string) =>
      new Scene({ hand: id }, { set: 'sudden-gust' }).play(`play ${id}`, 'play sudden-gust', `choose ${id}`);
    expect(gusted('wildfire').foe.life).toBe(7000);
    expect(gusted('olive-branch').own).toMatchObject({ spells: '', grave: 'olive-branch' });
  });

  it('ends the duel in a draw when both players reach 0', () => {
    const { state } = new Scene({ hand: 'wildfire', life: 1000 }, { life: 100 }).make('play wildfire');
    expect(duel.report(state)).toEqual({ winner: null, life: [0, 0] });
    expect(duel.outcome(state)).toEqual({ scores: [0, 0], played: true });
  });
});

describe('an attack that was answered', () => {
  it('may be made anew when a defender has appeared', () => {
    const scene = new Scene({ monsters: 'sunmane' }, { set: 'grave-tether', grave: 'kiln-newt' });
    scene.play('attack sunmane', 'play grave-tether', 'choose kiln-newt');
    expect([scene.foe.life, scene.legal]).toEqual([8000, ['attack sunmane kiln-newt', 'end']]);
  });

  it('stops when the attacker is turned face down', () => {
    const scene = new Scene({ monsters: 'sunmane' }, { set: 'lullaby' });
    scene.play('attack sunmane', 'play lullaby', 'choose sunmane');
    expect([scene.foe.life, scene.legal]).toEqual([8000, ['end']]);
  });
});

describe('an ability', () => {
  it('works after the battle that flipped its monster, even if that destroyed it', () => {
    const scene = new Scene({ monsters: 'sunmane' }, { monsters: 'snap-blossom:faceDown' });
    scene.play('attack sunmane snap-blossom', 'choose sunmane');
    expect([scene.own.grave, scene.foe.grave]).toEqual(['sunmane', 'snap-blossom']);
  });

  it('is skipped when it has no target, or the duel is over', () => {
    expect(new Scene({ monsters: 'snap-blossom:faceDown' }).make('turn snap-blossom').state.question).toBe('act');
    const lethal = new Scene({ monsters: 'needle-wasp', life: 100 }, { monsters: 'powder-imp:faceDown', life: 100 });
    expect(lethal.make('attack needle-wasp powder-imp').state.result?.winner).toBe(0);
  });

  it('does not count a tribute as being destroyed', () => {
    const scene = new Scene({ hand: 'sunmane', monsters: 'spark-swarm', deck: 'spark-swarm' });
    expect(scene.make('summon sunmane tribute spark-swarm').state.question).toBe('act');
  });
});

describe('a card that stays', () => {
  it('goes when its monster leaves or turns face down', () => {
    const equipped = () =>
      new Scene({ hand: 'runed-blade lullaby sunmane', monsters: '4/1000/0' }).make(
        'play runed-blade',
        'choose 4/1000/0',
      );
    expect(equipped().make('summon sunmane tribute 4/1000/0').own.spells).toBe('');
    expect(equipped().make('play lullaby', 'choose 4/1000/0').own).toMatchObject({ spells: '', stats: '1000/0' });
  });

  it('goes after its last turn, and attacks are free again', () => {
    const scene = new Scene({ hand: 'olive-branch' }, { monsters: 'sunmane' }).make('play olive-branch', 'end');
    expect(scene.refusal('attack sunmane')).toBe('problem_duel_truce');
    scene.make('end', 'end', 'end', 'end', 'end');
    expect(scene.own.grave).toBe('olive-branch');
    expect(scene.make('end').legal).toContain('attack sunmane');
  });
});

describe('a monster of the opponent’s', () => {
  it('goes to its owner’s graveyard when tributed', () => {
    const scene = new Scene({ hand: 'puppet-strings sunmane' }, { monsters: 'razorfin' });
    scene.make('play puppet-strings', 'choose razorfin', 'summon sunmane tribute razorfin');
    expect(scene.foe.grave).toBe('razorfin');
  });

  it('goes there too if it comes back to a full field', () => {
    const foe = { monsters: 'razorfin 1/0/0 1/0/0', set: 'grave-tether', grave: 'sunmane' };
    const scene = new Scene({ hand: 'puppet-strings' }, foe, PRESETS.speed);
    scene.play('play puppet-strings', 'choose razorfin').play('end', 'play grave-tether', 'choose sunmane');
    expect([scene.own.monsters, scene.foe.grave]).toEqual(['', 'razorfin']);
  });
});
