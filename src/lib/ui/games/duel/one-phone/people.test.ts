import { expect, it } from 'vitest';
import { ownSeatOf } from '$lib/analysis/analyst';
import type { KeptHand } from '$lib/records/entry';
import { areNamesakes, peopleNamed } from './people';

const owner = { id: 'owner', name: 'Mina', avatar: 'fox' };

it.each([
  [['Mina', 'Joon'], owner, ['owner', 'guest/joon'], 0],
  [[' ＪＯＯＮ ', 'mina'], owner, ['guest/joon', 'owner'], 1],
  [['', ''], owner, ['owner', 'guest/#1'], 0],
  [['Ara', 'Joon'], owner, ['guest/ara', 'guest/joon'], null],
  [['Ara', 'Joon'], { ...owner, name: '' }, ['owner', 'guest/joon'], 0],
])('knows who %j are, and whose result History counts', (names, profile, ids, seat) => {
  const players = peopleNamed(names, profile);
  expect(players.map(({ id }) => id)).toEqual(ids);
  expect(areNamesakes(players)).toBe(false);
  expect(players[0].avatar).not.toBe(players[1].avatar);
  for (const profileId of ['owner', 'restored elsewhere']) {
    expect(ownSeatOf({ players, profileId, ownSeats: [0, 1] } as KeptHand)).toBe(seat);
  }
});

it.each([[['Joon', 'joon ']], [['Mina', 'MINA']]])('cannot tell %j apart', (names) => {
  expect(areNamesakes(peopleNamed(names, owner))).toBe(true);
});
