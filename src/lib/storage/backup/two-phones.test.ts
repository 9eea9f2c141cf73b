import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OWNER } from '../../../../scripts/bench/sample-hands';
import { newDevice } from '../../../../tests/support/store-world';
import { listDecks, saveDeck } from '../decks';
import { saveRules } from '../house-rules';
import { edited } from '../profile-fields';
import { readProfile, type Settings } from '../profiles';

type Device = Awaited<ReturnType<typeof newDevice>>;

const profileOn = async (device: Device, id = OWNER.id) => readProfile(id, await device.raw.get('profiles', id));
const decksOn = async (device: Device) => (await listDecks(device.own('decks'))).decks;
const carry = async (from: Device, to: Device) => to.import(await from.export());

async function set(device: Device, settings: Partial<Settings>, now: number, id = OWNER.id) {
  const edit = (profile) => ({ ...profile, settings: { ...profile.settings, ...settings } });
  await device.put('profiles', id, edited(await profileOn(device, id), edit, now));
}

async function addCard(device: Device, card: string, savedAt: number) {
  const before = (await decksOn(device)).find(({ id }) => id === 'deck')!;
  await saveDeck(device.own('decks'), { ...before, cards: [...before.cards, card], savedAt }, before);
}

async function twoWithOneDeck() {
  const [one, other] = [await newDevice(), await newDevice()];
  await saveDeck(one.own('decks'), { id: 'deck', name: 'Fire', preset: 'basic', cards: [], savedAt: 100 });
  await carry(one, other);
  return [one, other];
}

describe('settings and progress', () => {
  const OLD = {
    sound: false,
    botSpeed: 'fast',
    choices: { lessons: ['a', 'b'], puzzles: ['x'], duel: { rungs: 4, level: 'expert' } },
  } as const;

  it.each([
    ['with the times of its changes', (text: string) => text],
    ['from a release that kept no times', (text: string) => text.replace(/"changedAt":\{.*?\}/, '"changedAt":{}')],
  ])('are restored from a backup %s, on a phone that has been used', async (_, rewrite) => {
    const old = await newDevice();
    await set(old, OLD, 1);
    const phone = await newDevice({ ...OWNER, id: 'new', avatar: 'owl' });
    await set(
      phone,
      { fourColours: true, botSpeed: 'slow', choices: { lessons: ['c'], puzzles: ['y'], duel: { rungs: 1 } } },
      2,
      'new',
    );
    expect(await phone.import(rewrite(await old.export()))).toMatchObject({ value: { hasSettings: true } });
    expect(await profileOn(phone, 'new')).toMatchObject({
      avatar: OWNER.avatar,
      settings: {
        sound: false,
        fourColours: true,
        botSpeed: 'slow',
        choices: { lessons: ['c', 'a', 'b'], puzzles: ['y', 'x'], duel: { rungs: 4, level: 'expert' } },
      },
    });
  });

  it('come back to a profile that was damaged', async () => {
    const device = await newDevice();
    await set(device, OLD, 0);
    const [before, backup] = [await profileOn(device), await device.export()];
    await device.put('profiles', OWNER.id, 'junk');
    await device.import(backup);
    expect(await profileOn(device)).toEqual(before);
  });

  it('keep the lessons of a blank profile that gives way', async () => {
    const old = await newDevice();
    await set(old, OLD, 1);
    const phone = await newDevice({ ...OWNER, id: 'new', name: '' });
    await set(phone, { choices: { lessons: ['c'] } }, 2, 'new');
    await carry(old, phone);
    expect((await profileOn(phone)).settings).toMatchObject({ sound: false, choices: { lessons: ['c', 'a', 'b'] } });
  });

  it('follow a newer backup, and are not taken back by an older one', async () => {
    const [one, other] = [await newDevice(), await newDevice()];
    await set(one, { sound: false }, 1);
    const older = await one.export();
    await other.import(older);
    expect((await profileOn(other)).settings.sound).toBe(false);
    await set(other, { sound: true }, 2);
    await other.import(older);
    expect((await profileOn(other)).settings.sound).toBe(true);
  });
});

describe('a deck or house rules', () => {
  it('take the newer edit, even by a slow clock, and not the older', async () => {
    const [one, other] = await twoWithOneDeck();
    const older = await one.export();
    await addCard(one, 'a', 50);
    expect(await carry(one, other)).toMatchObject({ value: { decks: { added: 0, updated: 1, doubled: 0 } } });
    await other.import(older);
    expect(await decksOn(other)).toMatchObject([{ id: 'deck', cards: ['a'] }]);
  });

  it('that changed on both phones are kept twice, and no more however often they are carried', async () => {
    const [one, other] = await twoWithOneDeck();
    await addCard(one, 'a', 300);
    await addCard(other, 'b', 200);
    expect(await carry(one, other)).toMatchObject({ value: { decks: { doubled: 1 } } });
    await carry(one, other);
    await carry(other, one);
    await carry(one, other);
    const both = [
      { id: 'deck', name: 'Fire', cards: ['a'] },
      { name: 'Fire (2)', cards: ['b'] },
    ];
    expect([await decksOn(one), await decksOn(other)]).toMatchObject([both, both]);
  });

  it('lose no edit, in whatever order two phones edit and exchange backups', async () => {
    const property = fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), fc.boolean()), { maxLength: 8 }), async (steps) => {
      const phones = await twoWithOneDeck();
      const added: string[] = [];
      for (const [index, [who, edits]] of steps.entries()) {
        if (edits) added.push(`card-${index}`);
        await (edits ? addCard(phones[who], `card-${index}`, 200 + index) : carry(phones[who], phones[1 - who]));
      }
      await carry(phones[0], phones[1]);
      await carry(phones[1], phones[0]);
      const decks = await decksOn(phones[0]);
      expect(new Set(decks.flatMap(({ cards }) => cards))).toEqual(new Set(added));
      expect(await decksOn(phones[1])).toEqual(decks);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it('that are in use are played as the newer edit has them', async () => {
    const [one, other] = [await newDevice(), await newDevice()];
    const rules = { id: 'r', game: 'mighty', name: 'Friday', options: { lowestBid: 13 }, savedAt: 1 };
    await saveRules(one.own('rules'), rules);
    await carry(one, other);
    await set(other, { choices: { 'mighty/house': { id: 'r', name: 'Friday', options: rules.options } } }, 2);
    await saveRules(one.own('rules'), { ...rules, options: { lowestBid: 14 }, savedAt: 3 }, rules);
    expect(await carry(one, other)).toMatchObject({ value: { rules: { updated: 1 } } });
    expect((await profileOn(other)).settings.choices['mighty/house']).toMatchObject({ options: { lowestBid: 14 } });
  });
});
