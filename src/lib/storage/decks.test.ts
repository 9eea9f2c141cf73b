import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import fixture from '../../../tests/fixtures/deck-v1.json';
import { Database } from './database';
import { listDecks, removeDeck, saveDeck } from './decks';
import { Shelf } from './shelf';

const openShelf = () => new Shelf(new Database(() => {}), 'decks');

describe('stored decks', () => {
  it('of the first version still open, beside one that is damaged', async () => {
    await openShelf().put('p1/d1', fixture);
    await openShelf().put('p1/d2', { ...fixture, cards: 7 });
    expect(await listDecks(openShelf(), 'p1')).toEqual({
      decks: [{ id: 'd1', name: '불과 가시', preset: 'classic', cards: fixture.cards, savedAt: fixture.savedAt }],
      unreadable: 1,
    });
  });

  it('belong to one profile, come latest first, and can be removed', async () => {
    const deck = (id: string, savedAt: number) => ({ id, name: '', preset: 'basic', cards: ['razorfin'], savedAt });
    const shelf = openShelf();
    for (const one of [deck('a', 1), deck('b', 3), deck('c', 2)]) await saveDeck(shelf, 'p2', one);
    await saveDeck(shelf, 'p22', deck('d', 4));
    await removeDeck(shelf, 'p2', 'c');
    expect((await listDecks(openShelf(), 'p2')).decks).toEqual([deck('b', 3), deck('a', 1)]);
  });
});
