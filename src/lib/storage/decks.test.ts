import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import fixture from '../../../tests/fixtures/deck-v1.json';
import { Database } from './database';
import { listDecks, saveDeck } from './decks';
import { Shelf } from './shelf';

const openShelf = (owner: string) => new Shelf(new Database(() => {}), 'decks').of(owner);

describe('stored decks', () => {
  it('of the first version still open, beside one that is damaged', async () => {
    await openShelf('p1').put('d1', fixture);
    await openShelf('p1').put('d2', { ...fixture, cards: 7 });
    expect(await listDecks(openShelf('p1'))).toEqual({
      decks: [{ id: 'd1', name: '불과 가시', preset: 'classic', cards: fixture.cards, savedAt: fixture.savedAt }],
      unreadable: 1,
    });
  });

  it('belong to one profile, come latest first, and can be removed', async () => {
    const deck = (id: string, savedAt: number) => ({ id, name: '', preset: 'basic', cards: ['razorfin'], savedAt });
    const shelf = openShelf('p2');
    for (const one of [deck('a', 1), deck('b', 3), deck('c', 2)]) await saveDeck(shelf, one);
    await saveDeck(openShelf('p22'), deck('d', 4));
    await shelf.remove('c');
    expect((await listDecks(openShelf('p2'))).decks).toEqual([deck('b', 3), deck('a', 1)]);
  });

  it('take from a tab that is behind only what it changed, and stay deleted', async () => {
    const before = { id: 'd', name: '', preset: 'basic', cards: ['a', 'b', 'b'], savedAt: 1 };
    await saveDeck(openShelf('p3'), before);
    await saveDeck(openShelf('p3'), { ...before, name: 'Fire', cards: ['b', 'b', 'c'], savedAt: 2 }, before);
    await saveDeck(openShelf('p3'), { ...before, cards: ['a', 'b'], savedAt: 3 }, before);
    expect((await listDecks(openShelf('p3'))).decks).toEqual([
      { ...before, name: 'Fire', cards: ['c', 'b'], savedAt: 3 },
    ]);
    await openShelf('p3').remove('d');
    await saveDeck(openShelf('p3'), { ...before, name: 'Back', savedAt: 4 }, before);
    expect(await listDecks(openShelf('p3'))).toEqual({ decks: [], unreadable: 0 });
  });
});
