import { describe, expect, it } from 'vitest';
import { linkedPhones, setupFor, type Phone } from '../../../tests/support/table-world';
import { duel } from '../games/duel/duel';
import { STARTERS } from '../games/duel/decks/starters';
import type { Game } from '../games/game';
import { mighty } from '../games/mighty/mighty';
import { seededRandom } from '../core/random';
import type { Opening } from './opening';
import type { Message } from './protocol';
import { fingerprint } from '$lib/core/digest';

/** An honest guest's verdict on a hand whose host runs altered rules, or alters what it sends. */
async function verdict(game: Game, altered: Partial<Game>, tamper: Phone['tamper'] = (_to, message) => message) {
  const { phones, addPhone, pass, until } = await linkedPhones(game, 1);
  const [guest, host] = [phones[0], addPhone('host', { ...game, ...altered })];
  host.tamper = (to, message) => (to === guest.id ? tamper(to, message) : message);
  await pass(300);
  const setup = setupFor(game, [host.member, guest.member]);
  host.host(setup);
  guest.join(setup, host.id, game === duel ? { ann: game.defaultEntry(setup.options) } : {});
  for (const phone of [host, guest]) phone.setAutoplay(true);
  await until(() => guest.now.result?.played, 120_000);
  return guest.now.result!.fairness;
}

describe('the deal', () => {
  it.each([mighty, duel] as Game[])('of an honest host is verified in $id', async (game) => {
    expect(await verdict(game, {})).toBe('verified');
  });

  it.each([mighty, duel] as Game[])('of a host that stacks the deck fails in $id', async (game) => {
    const deal: Game['deal'] = (options, entries, dealer) => game.deal(options, entries, dealer, seededRandom(7));
    expect(await verdict(game, { deal })).toBe('failed');
  });

  it('fails if the host reveals another secret than it committed to', async () => {
    const swap = (_to: string, message: Message): Message =>
      message.type === 'reveal' ? { ...message, reveal: { ...message.reveal, secret: '00'.repeat(32) } } : message;
    expect(await verdict(mighty, {}, swap)).toBe('failed');
  });

  it('fails if one view along the way was false', async () => {
    const lie = (_to: string, message: Message): Message =>
      message.type === 'update' && message.update.step === 12
        ? { ...message, update: { ...message.update, view: { ...message.update.view, publicMoves: 40 } } }
        : message;
    expect(await verdict(mighty, {}, lie)).toBe('failed');
  });

  it('fails if the scores are not those of the record', async () => {
    const lie = (_to: string, message: Message): Message =>
      message.type === 'reveal' ? { ...message, reveal: { ...message.reveal, scores: [400, -400, 0, 0, 0] } } : message;
    expect(await verdict(mighty, {}, lie)).toBe('failed');
  });

  it('fails if the host gives the guest another deck than they brought', async () => {
    const other = duel.parseEntry(duel.presets.basic, STARTERS.find(({ id }) => id === 'basic-reef')!.cards);
    expect(await verdict(duel, { parseEntry: () => other })).toBe('failed');
  });

  it('is not called verified by a guest whose bytes were left out', async () => {
    const neverAsk = (_to: string, message: Message): Message =>
      message.type === 'ask' ? { type: 'call', deal: message.deal } : message;
    expect(await verdict(mighty, {}, neverAsk)).toBe('unchecked');
  });
});

describe('a host who tries to choose among deals', () => {
  /** Ann hosts with altered code. Bo and Cy play, and Di watches. */
  async function table(alter: (world: Awaited<ReturnType<typeof linkedPhones>>) => void) {
    const world = await linkedPhones(mighty, 4);
    const [ann, ...others] = world.phones;
    const setup = setupFor(mighty, [ann.member, others[0].member, others[1].member]);
    alter(world);
    for (const phone of others) phone.join(setup, ann.id);
    await world.pass(100);
    ann.host(setup);
    for (const phone of world.phones) phone.setAutoplay(true);
    await world.until(() => others.every(({ now }) => now.result), 120_000);
    return others.map(({ now }) => now.result!.fairness);
  }
  const toOpening =
    (change: (opening: Opening) => Opening): Phone['tamper'] =>
    (_to, message) =>
      message.type === 'opening' ? { ...message, opening: change(message.opening) } : message;

  it('has nothing to fear when honest', async () => {
    expect(await table(() => {})).toEqual(['verified', 'verified', 'unchecked']);
  });

  it('is caught by everyone if it makes up the bytes of one guest', async () => {
    const verdicts = await table(({ phones: [ann, , cy] }) => {
      // The same as if Ann had swapped them on arrival, and shuffled with her own.
      const bytes = '00'.repeat(16);
      ann.services.mesh.isSigned = () => true;
      cy.tamper = (_to, message) =>
        message.type === 'bring'
          ? { ...message, pledge: fingerprint(bytes) }
          : message.type === 'bytes'
            ? { ...message, bytes }
            : message;
    });
    expect(verdicts).toEqual(['failed', 'failed', 'failed']);
  });

  it('cannot pass its opening off as one from before signatures', async () => {
    const verdicts = await table(({ phones: [ann] }) => {
      ann.tamper = toOpening((opening) => ({ ...opening, proof: undefined }));
    });
    expect(verdicts).toEqual(['failed', 'failed', 'unchecked']);
  });

  it('is caught if it changes the seats once it has the bytes', async () => {
    const verdicts = await table(({ phones: [ann] }) => {
      ann.tamper = toOpening((opening) => ({ ...opening, members: [0, 1, 2, 4, 3].map((at) => opening.members[at]) }));
    });
    expect(verdicts).toEqual(['failed', 'failed', 'failed']);
  });

  it('is not vouched for if it leaves out bytes that were pledged', async () => {
    const verdicts = await table(({ phones: [ann, , cy] }) => {
      const { isSigned } = ann.services.mesh;
      ann.services.mesh.isSigned = (text, signature, signer) => signer !== cy.id && isSigned(text, signature, signer);
    });
    expect(verdicts).toEqual(['interrupted', 'unchecked', 'unchecked']);
  });

  it('is not vouched for if an accomplice signs other bytes than it pledged', async () => {
    const verdicts = await table(({ phones: [, , cy] }) => {
      cy.tamper = (_to, message) => (message.type === 'bring' ? { ...message, pledge: fingerprint('') } : message);
    });
    expect(verdicts[0]).toBe('interrupted');
  });

  it.each([0, 7])('is not vouched for by one whom it first asked in vain, for deal %i', async (deal) => {
    const verdicts = await table(({ phones: [ann, bo] }) => {
      ann.tamper = (to, message) => {
        if (to === bo.id && message.type === 'call') {
          ann.topic.send(to, { type: 'ask', deal, hash: 'passed over', terms: '' });
        }
        return message;
      };
    });
    expect(verdicts).toEqual(['interrupted', 'verified', 'unchecked']);
  });

  it('cannot be framed by a guest whose signature is false', async () => {
    let forged = 0;
    const verdicts = await table(({ phones: [, , cy] }) => {
      cy.tamper = (_to, message) => {
        if (message.type !== 'bytes') return message;
        forged++;
        return { ...message, signature: '00' };
      };
    });
    expect(forged).toBeGreaterThan(0);
    expect(verdicts).not.toContain('failed');
  });
});

describe('what a guest brings', () => {
  it('is checked by the host before the shuffle, and an illegal deck gives way to the starter', async () => {
    const { phones, until } = await linkedPhones(duel, 2);
    const [host, guest] = phones;
    const setup = setupFor(duel, [host.member, guest.member]);
    guest.tamper = (_to, message) => (message.type === 'bring' ? { ...message, entries: { bo: ['x'] } } : message);
    host.host(setup);
    guest.join(setup, host.id);
    await until(() => guest.now.view, 1000);
    expect(guest.now.refusal?.key).toMatch(/^problem_/);
  });
});
