import { describe, expect, it } from 'vitest';
import { Scene } from '../../../../../../tests/suites/duel-scene';
import { duel } from '$lib/games/duel/duel';
import { MONSTERS, placeAt } from '$lib/games/duel/moves';
import { PRESETS } from '$lib/games/duel/options';
import { forecast } from './forecast';
import { narrate } from './narration';

const told = (scene: Scene, direct = false) =>
  forecast(duel.view(scene.state, 0), placeAt(0, MONSTERS, 0), direct ? null : placeAt(1, MONSTERS, 0));

describe('the outcome shown before an attack', () => {
  it.each([
    ['cinder-wyrm', 'tidecoil', 'basic', 'Destroys it, −500'],
    ['cinder-wyrm', 'tidecoil:defence', 'basic', 'Destroys it'],
    ['moss-colossus', 'tidecoil', 'basic', 'Yours falls: you lose 500'],
    ['moss-colossus', 'tidecoil:defence', 'basic', 'Held off: you lose 100'],
    ['tidecoil', 'tidecoil', 'basic', 'Nothing happens'],
    ['tidecoil', 'tidecoil', 'classic', 'Both are destroyed'],
    ['needle-wasp', '1/0/600:defence', 'classic', 'Destroys it, −1000'],
    ['4/1600/0', 'slag-golem:defence', 'classic', 'It cannot be destroyed'],
    ['4/1600/0', 'slag-golem', 'classic', 'It stays, −1600'],
  ] as const)('of %s on %s under %s is "%s", and comes true', (own, foe, preset, headline) => {
    const scene = new Scene({ monsters: own }, { monsters: foe }, PRESETS[preset]);
    const shown = told(scene);
    expect(shown.headline).toBe(headline);
    scene.make(`attack ${own} ${foe.split(':')[0]}`);
    expect(scene.own.life - scene.foe.life).toBe(shown.damage);
  });

  it('says when the attack wins the duel', () => {
    expect(told(new Scene({ monsters: 'tidecoil' }, { life: 2500 }), true).headline).toBe('Wins the duel');
  });

  it('is never given for a face-down target, even one that was seen', () => {
    const scene = new Scene({ monsters: 'tidecoil', hand: 'lullaby' }, { monsters: 'kiln-newt' });
    expect(told(scene.make('play lullaby', 'choose kiln-newt'))).toEqual({
      headline: 'Outcome unknown',
      detail: '2500 against ?',
      damage: 0,
    });
  });
});

describe('the log', () => {
  it('tells a battle in plain words, and names a face-down monster only once it is flipped', () => {
    const scene = new Scene({ monsters: 'needle-wasp' }, { monsters: 'kiln-newt:faceDown' });
    const events = duel.events(scene.state, 0, scene.move('attack needle-wasp kiln-newt'), 0);
    expect(
      events.flatMap((event) => narrate(event, duel.view(scene.state, 0), (seat) => ['You', 'Bolt'][seat]) ?? []),
    ).toEqual([
      'Needle Wasp attacked a face-down monster.',
      'Kiln Newt was flipped face up.',
      'Kiln Newt was destroyed.',
      'Bolt lost 800 life.',
    ]);
  });
});
