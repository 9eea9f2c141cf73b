import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { seatedPhones } from '../../../tests/support/table-world';
import { mighty } from '../games/mighty/mighty';
import type { Message } from './protocol';
import { messageSchema } from './consensus/schemas';

function pathsOf(part: unknown): string[][] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([key, inner]) => [[key], ...pathsOf(inner).map((path) => [key, ...path])]);
}

/** Messages that a real match sent, each with one field replaced, as far as they still pass the schema. */
async function mangledMessages(count: number) {
  const { phones, playTo, playOut, pass } = await seatedPhones(mighty, 3);
  await playTo(10);
  phones[0].life.freeze();
  await pass(8000);
  phones[0].life.thaw();
  await playOut();
  const byType = new Map(
    phones.flatMap(({ received }) => received.map(({ message }) => [message.type, message] as const)),
  );
  const wrong = fc.oneof(fc.nat(13), fc.constantFrom('', 'ff', [], null, true), fc.jsonValue({ maxDepth: 1 }));
  const schema = messageSchema(mighty);
  return fc
    .sample(fc.tuple(fc.constantFrom(...byType.values()), fc.nat(), wrong), count)
    .flatMap(([sent, at, field]) => {
      const message = structuredClone(sent);
      const paths = pathsOf(message);
      const path = paths[at % paths.length];
      const parent = path.slice(0, -1).reduce<unknown>((part, key) => (part as Record<string, unknown>)[key], message);
      Object.assign(parent as object, { [path.at(-1)!]: field });
      return v.is(schema, message) ? [message as Message] : [];
    });
}

it('plays on to a verified result while a spectator sends mangled copies of every message', async () => {
  const messages = await mangledMessages(1500);
  expect(new Set(messages.map(({ type }) => type)).size).toBeGreaterThan(11);
  const { phones, addPhone, setup, playTo, playOut, pass } = await seatedPhones(mighty, 3);
  const watcher = addPhone('watcher');
  watcher.join(setup, phones[0].id);
  await pass(500);
  await playTo(10);
  for (const message of messages) {
    for (const phone of phones) watcher.topic.send(phone.id, message);
    await pass(10);
  }
  expect(phones[0].now.hosting).toBe(true);
  await playOut();
  expect(phones.map(({ now }) => now.result!.fairness)).toEqual(Array(3).fill('verified'));
});

it('does not throw when the host itself sends them', async () => {
  const messages = await mangledMessages(1500);
  for (let first = 0; first < messages.length; first += 25) {
    const { phones, pass } = await seatedPhones(mighty, 3);
    const batch = messages.slice(first, first + 25);
    const before = phones[1].received.length;
    for (const message of batch) phones[0].topic.send(phones[1].id, message);
    await pass(50);
    expect(phones[1].received.length - before).toBeGreaterThanOrEqual(batch.length);
  }
});
