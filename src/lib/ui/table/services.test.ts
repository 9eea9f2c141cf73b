import { beforeEach, expect, it, vi } from 'vitest';
import type { PlayedHand } from '$lib/records/played-hand';
import { tableStore } from './services';

const { storeHand, archiveLine } = vi.hoisted(() => ({ storeHand: vi.fn(), archiveLine: vi.fn() }));
vi.mock('$lib/storage/hands', () => ({ storeHand }));
vi.mock('../practice/sets/archive', () => ({ archiveLine }));
vi.mock('../app/profile.svelte', () => ({ profile: { id: 'me' } }));
vi.mock('../app/store.svelte', () => ({ shelves: {} }));
vi.mock('./bots', () => ({}));
vi.stubGlobal('navigator', {});

const HAND = { matchId: 'daily-2027-03-14-0' } as PlayedHand;

beforeEach(() => void vi.resetAllMocks());

it('stores a daily deal’s hand even if its line cannot be, and still reports the failure', async () => {
  archiveLine.mockRejectedValue(new Error('full'));
  await expect(tableStore(`#/table/${HAND.matchId}`).archive(HAND)).rejects.toThrow('full');
  expect(storeHand).toHaveBeenCalledWith(undefined, 'me', expect.objectContaining(HAND));
});

it('takes no match in a room for a daily deal, whatever its host named it', async () => {
  await tableStore(`#/room/123456/${HAND.matchId}`).archive(HAND);
  expect([storeHand.mock.calls.length, archiveLine.mock.calls.length]).toEqual([1, 0]);
});
