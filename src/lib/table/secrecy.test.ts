import { describe, expect, it } from 'vitest';
import { linkedPhones, setupFor, value, WEAK_HAND } from '../../../tests/support/table-world';
import { duel } from '../games/duel/duel';
import { STARTERS } from '../games/duel/decks/starters';
import type { Game, Seat } from '../games/game';
import { mighty } from '../games/mighty/mighty';
import { layoutOf } from '../games/mighty/layout';
import { writeCard } from '../games/mighty/notation';
import type { Options } from '../games/mighty/options';
import type { View } from '../games/mighty/view';
import { pick, seededRandom, type Random } from '../core/random';
import { Hand } from './hand';
import type { Start } from './log';

const GUEST: Seat = 1;
const SEALED = /(?<="(?:sealed|start|hash)":")\w+|(?<="(?:shares|signatures)":\[)[^\]]+/g;

function randomStory(game: Game, options: unknown, entries: unknown[], length: number, random: Random): Start {
  const dealt = game.writeDeal(game.deal(options, entries, 0, random));
  const hand = value(Hand.replay(game, options, { entries, dealt, moves: [] }));
  while (hand.step < length && !hand.end) hand.play(hand.toMove, pick(hand.view(hand.toMove).legal, random));
  return { entries, dealt, moves: hand.end ? hand.texts.slice(0, -1) : hand.texts };
}

/** Every frame that reaches the guest while the story is played, with its time, and sealed bytes by their length. */
async function overheard(game: Game, options: unknown, story: Start) {
  const stacked: Game = { ...game, deal: () => value(game.parseDeal(options, story.dealt)) };
  const { phones, network, pass } = await linkedPhones(stacked, game.seats(options));
  const frames: string[] = [];
  network.faults.delays = (from, to, text) => {
    const shape = text?.replace(SEALED, (sealed) => String(sealed.length));
    if (to === phones[GUEST].name) frames.push(`${phones[0].services.clock.now()} ${from} ${shape}`);
    return [10];
  };
  const members = phones.map((phone) => phone.member);
  const setup = setupFor(game, members, { options, turnSeconds: 30 });
  phones[0].host(setup, { entries: { ann: story.entries[0] } });
  for (const guest of phones.slice(1)) guest.join(setup, phones[0].id);
  await pass(200);
  const referee = value(Hand.replay(game, options, { ...story, moves: [] }));
  for (const text of story.moves) {
    referee.playText(text);
    const [seat, move] = referee.moves.at(-1)!;
    phones[seat].table.play(move);
    await pass(60);
  }
  expect(phones[GUEST].now.view).toEqual(referee.view(GUEST));
  return frames;
}

/** Swaps cards that the guest has never seen, wherever the same moves stay legal and the same seats die. */
function mightyTwin(options: unknown, story: Start, random: Random): Start {
  const hand = value(Hand.replay(mighty, options, { ...story, moves: [] }));
  const views = [hand.view(GUEST), ...story.moves.map((move) => hand.playText(move) ?? hand.view(GUEST))] as View[];
  const seen = views.flatMap((view) => [
    ...view.hand,
    ...view.received,
    ...(view.offered === null ? [] : [view.offered]),
  ]);
  const played = story.moves.map((move) => move.replace('kill ', '').slice(0, 2));
  const known = [...seen.map(writeCard), ...played];
  const hidden = layoutOf(options as Options)
    .deck.map(writeCard)
    .filter((card) => !known.includes(card));
  let twin = story;
  for (let attempt = 0; attempt < 60; attempt++) {
    const [one, other] = [pick(hidden, random), pick(hidden, random)];
    const swap = (text: string) =>
      text.replace(/\b[SDHCJ][2-9TJQKA]\b/g, (card) => ({ [one]: other, [other]: one })[card] ?? card);
    const moves = twin.moves.map((move) => (move.startsWith('discard') ? swap(move) : move));
    const swapped = { ...twin, moves, dealt: JSON.parse(swap(JSON.stringify(twin.dealt))) };
    if (sameMovers(mighty, options, story, swapped)) twin = swapped;
  }
  return twin;
}

/** Another list for the host, and other cards wherever in either deck the guest's views do not tell. */
function duelTwin(options: unknown, story: Start, random: Random): Start {
  const views = (start: Start) => {
    const hand = value(Hand.replay(duel, options, { ...start, moves: [] }));
    const seen = [JSON.stringify(hand.view(GUEST))];
    for (const move of start.moves) seen.push(JSON.stringify([hand.playText(move), hand.view(GUEST)]));
    return seen.join();
  };
  const original = views(story);
  let twin = { ...story, entries: [STARTERS.find(({ id }) => id === 'classic-reef')!.cards, story.entries[1]] };
  for (let attempt = 0; attempt < 25; attempt++) {
    const decks = structuredClone(twin.dealt.decks) as string[][];
    const deck = pick(decks, random);
    deck[random(12)] = pick(deck, random);
    const changed = { ...twin, dealt: { ...twin.dealt, decks } };
    if (views(changed) === original && sameMovers(duel, options, story, changed)) twin = changed;
  }
  return twin;
}

function sameMovers(game: Game, options: unknown, one: Start, other: Start) {
  const movers = ({ moves, ...start }: Start) => {
    const hand = value(Hand.replay(game, options, { ...start, moves: [] }));
    return [...moves.map((move) => (hand.playText(move) ? 'illegal' : hand.moves.at(-1)![0])), hand.toMove].join();
  };
  return movers(one) === movers(other);
}

describe('all that a guest receives before the reveal', () => {
  it.each([
    { game: mighty as Game, preset: 'nts', hands: 12, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'standard', hands: 12, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'nts', size: { seats: 2, lowestBid: 7 }, hands: 10, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'jeju', hands: 4, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'busan', hands: 4, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'daejeon', size: { seats: 7 }, hands: 6, twinOf: mightyTwin },
    { game: mighty as Game, preset: 'nts', size: { seats: 6, extraSeats: 'sitOut' }, hands: 3, twinOf: mightyTwin },
    { game: duel as Game, preset: 'classic', hands: 8, twinOf: duelTwin },
  ])(
    'is the same whatever the hidden cards are, under $preset $size',
    async ({ game, preset, size, hands, twinOf }) => {
      const options = { ...(game.presets[preset] as object), ...size };
      const entries = Array.from({ length: game.seats(options) }, () => game.defaultEntry(options));
      const random = seededRandom(3);
      for (let hand = 0; hand < hands; hand++) {
        const story = randomStory(game, options, entries, 4 + 4 * hand, random);
        const twin = twinOf(options, story, random);
        expect(twin.dealt).not.toEqual(story.dealt);
        const frames = await overheard(game, options, story);
        expect(frames.length).toBeGreaterThan(story.moves.length);
        expect(await overheard(game, options, twin)).toEqual(frames);
      }
    },
  );

  it('holds neither the secret nor a share in the clear', async () => {
    const { phones, until } = await linkedPhones(mighty, 3);
    const members = phones.map((phone) => phone.member);
    const setup = setupFor(mighty, members);
    phones[0].host(setup);
    for (const guest of phones.slice(1)) guest.join(setup, phones[0].id);
    for (const phone of phones) phone.setAutoplay(true);
    await until(() => phones[GUEST].now.result, 30_000);
    const messages = phones[GUEST].received.map(({ message }) => message);
    const at = messages.findIndex(({ type }) => type === 'reveal');
    const { reveal } = messages[at] as { reveal: { secret: string } };
    expect(messages.slice(0, at).map(({ type }) => type)).toEqual(
      expect.arrayContaining(['opening', 'update', 'copy']),
    );
    expect(JSON.stringify(messages.slice(0, at))).not.toContain(reveal.secret);
    expect(messages.filter(({ type }) => type === 'grant')).toEqual([]);
  });
});

describe('a secret move', () => {
  async function askedToThrowIn() {
    const world = await linkedPhones(mighty, 5);
    const [host, ...guests] = world.phones;
    const members = world.phones.map((phone) => phone.member);
    const setup = setupFor(mighty, members, { turnSeconds: 60 });
    host.host(setup, { from: WEAK_HAND });
    for (const guest of guests) guest.join(setup, host.id);
    await world.pass(500);
    return world;
  }

  it('changes nothing on anyone else’s screen, and shows them no timer', async () => {
    const { phones, pass } = await askedToThrowIn();
    const others = [phones[0], phones[2], phones[4]];
    const before = others.map((phone) => phone.now);
    phones[1].table.play(phones[1].now.view!.legal[0]);
    await pass(500);
    expect(phones[3].isToMove).toBe(true);
    for (const [index, phone] of others.entries()) expect(phone.now).toBe(before[index]);
    expect(before.map(({ deadline }) => deadline)).toEqual([null, null, null]);
  });

  it.each([1, 2])('does not decide who is waited for: silent seat %i is named, asked or not', async (seat) => {
    const { phones, pass } = await askedToThrowIn();
    phones[seat].crash();
    await pass(5000);
    expect(phones[4].now.trouble).toEqual({ kind: 'waitingFor', members: [phones[seat].member] });
  });
});
