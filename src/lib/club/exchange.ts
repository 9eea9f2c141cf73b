import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import type { Cancel, Clock } from '$lib/net/clock';
import type { DeviceId, Mesh, Topic } from '$lib/net/mesh';
import { invitationSchema, proofOf, type Invitation } from './keys';
import { MOST_LINES, checkLine, shortDigest, type Kept } from './lines';

const PATHS_AT_ONCE = 100;
/** An answer ends with the item that would take it past this many characters. */
const ANSWER_LENGTH = 30_000;
/** Well under what a relay carries for one member, so that a table never waits for a ledger. */
const CHARACTERS_A_SECOND = 120_000;
const ANSWER_WITHIN = 20_000;
/** A whole ledger has a page, an id and a line for each of its lines at most. */
const MOST_ITEMS = 3 * MOST_LINES + 1000;
const LINE_DEPTH = 3;

/**
 * A ledger as a tree: the root `''`, then `BUCKET`, `BUCKET/PAGE` and `BUCKET/PAGE/LINE`. Two phones go down only where
 * their digests differ.
 */
export interface Replica {
  /** The paths below each of these, with their digests. For the path of a line, that path and the line. */
  below(paths: readonly string[]): Promise<[path: string, content: unknown][]>;
  merge(lines: readonly Kept[]): Promise<unknown>;
}

const pathSchema = v.pipe(v.string(), v.regex(/^(\w\w(\/\w{1,16}){0,2})?$/));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const messageSchema = v.variant('type', [
  v.object({
    type: v.literal('ask'),
    number: count,
    paths: v.pipe(v.array(pathSchema), v.maxLength(PATHS_AT_ONCE)),
    /** How many items of the answer the asker has already. */
    skip: count,
  }),
  v.object({
    type: v.literal('answer'),
    number: count,
    items: v.array(v.tuple([pathSchema, v.unknown()])),
    hasMore: v.boolean(),
  }),
  v.object({ type: v.literal('invite'), invitation: invitationSchema }),
]);
type Message = v.InferOutput<typeof messageSchema>;
type Ask = Extract<Message, { type: 'ask' }>;
type Answer = Extract<Message, { type: 'answer' }>;

const shortText = v.pipe(v.string(), v.maxLength(32));
/** `state` is the ledger's digest, told only to one who has proved to be a member. */
const statusSchema = v.object({ proof: shortText, state: v.nullable(shortText) });
type Status = v.InferOutput<typeof statusSchema>;

export interface ExchangeHooks {
  invited(from: DeviceId, invitation: Invitation): void;
  changed(): void;
}

const depthOf = (path: string): number => (path === '' ? 0 : path.split('/').length);
const parentOf = (path: string): string => path.split('/').slice(0, -1).join('/');

/** Fetches what this phone lacks of a club's ledger from the members in a room, and answers them in turn. */
export class Exchange {
  /** The devices whose latest heartbeat proved that they hold the club's key, with the state of their ledger. */
  readonly members = new Map<DeviceId, string | null>();
  /** Those who sent a line that did not pass its check. */
  readonly refused = new Set<DeviceId>();
  isFetching = false;
  #club: { key: string; replica: Replica } | null = null;
  #state: string | null = null;
  /** The state of each member's ledger when all of it was last fetched. */
  readonly #fetched = new Map<DeviceId, string>();
  readonly #asks = new Map<DeviceId, Ask>();
  #isAnswering = false;
  #asked = 0;
  #waiting: { from: DeviceId; settle(answer: Answer | null): void } | null = null;
  readonly #topic: Topic<Message>;

  constructor(
    private readonly mesh: Mesh,
    private readonly clock: Clock,
    private readonly hooks: ExchangeHooks,
  ) {
    this.#topic = mesh.open<Message, Status>('club', {
      messageSchema,
      statusSchema,
      receive: (from, message) => this.#receive(from, message),
      status: (to) =>
        this.#club && {
          proof: proofOf(this.#club.key, mesh.self, to),
          state: this.members.has(to) ? this.#state : null,
        },
      receiveStatus: (from, status) => this.#hear(from, status),
      streamStarted: (device) => this.#hear(device, null),
      hearingChanged: (device, heard) => void (heard || this.#hear(device, null)),
    });
  }

  /** Whether every member here has the same ledger as this phone. */
  get isInStep(): boolean {
    return [...this.members.values()].every((state) => state === this.#state);
  }

  /** Names the room's club, or none. To be called again whenever its ledger has changed. */
  async serve(club: { key: string; replica: Replica } | null): Promise<void> {
    if (club?.key !== this.#club?.key) {
      for (const known of [this.members, this.refused, this.#fetched, this.#asks]) known.clear();
      this.#waiting?.settle(null);
      this.#state = null;
      this.#club = club;
    }
    await this.#takeStock();
  }

  invite(device: DeviceId, invitation: Invitation): void {
    this.#topic.send(device, { type: 'invite', invitation });
  }

  close(): void {
    void this.serve(null);
    this.#topic.close();
  }

  async #takeStock(): Promise<void> {
    const club = this.#club;
    const buckets = await club?.replica.below(['']);
    if (club === this.#club) this.#state = buckets ? shortDigest(JSON.stringify(buckets)) : null;
    this.hooks.changed();
  }

  #hear(from: DeviceId, status: Status | null): void {
    const before = this.members.get(from);
    if (this.#club && status?.proof === proofOf(this.#club.key, from, this.mesh.self))
      this.members.set(from, status.state);
    else {
      this.members.delete(from);
      if (this.#waiting?.from === from) this.#waiting.settle(null);
    }
    if (this.members.get(from) !== before) this.hooks.changed();
    const state = this.members.get(from);
    const mayHaveMore = state && this.#state && state !== this.#state && state !== this.#fetched.get(from);
    // From one member at a time, or each would send the same lines.
    if (mayHaveMore && !this.isFetching) void this.#fetch(from, state);
  }

  #receive(from: DeviceId, message: Message): void {
    if (message.type === 'invite') return this.hooks.invited(from, message.invitation);
    if (!this.members.has(from)) return;
    if (message.type === 'ask') {
      this.#asks.set(from, message);
      void this.#answerAll();
    } else if (this.#waiting?.from === from && message.number === this.#asked) this.#waiting.settle(message);
  }

  async #answerAll(): Promise<void> {
    if (this.#isAnswering) return;
    this.#isAnswering = true;
    for (const [device, { number, paths, skip }] of this.#asks) {
      this.#asks.delete(device);
      // The store has reported its own failure, and the asker tries again.
      const all = await this.#club?.replica.below(paths).catch(() => undefined);
      if (!all || !this.members.has(device)) continue;
      const items: Answer['items'] = [];
      let length = 0;
      for (const item of all.slice(skip)) {
        const own = JSON.stringify(item).length;
        if (items.length > 0 && length + own > ANSWER_LENGTH) break;
        items.push(item);
        length += own;
      }
      this.#topic.send(device, { type: 'answer', number, items, hasMore: skip + items.length < all.length });
      await new Promise<void>((resolve) => this.clock.after((1000 * length) / CHARACTERS_A_SECOND, resolve));
    }
    this.#isAnswering = false;
  }

  #ask(from: DeviceId, paths: string[], skip: number): Promise<Answer | null> {
    return new Promise((resolve) => {
      const settle = (answer: Answer | null): void => {
        cancel();
        this.#waiting = null;
        resolve(answer);
      };
      const cancel: Cancel = this.clock.after(ANSWER_WITHIN, () => settle(null));
      this.#waiting = { from, settle };
      this.#topic.send(from, { type: 'ask', number: ++this.#asked, paths, skip });
    });
  }

  async #fetch(from: DeviceId, state: string): Promise<void> {
    this.isFetching = true;
    this.hooks.changed();
    try {
      if (await this.#walk(from)) this.#fetched.set(from, state);
      await this.#takeStock();
    } catch {
      // A full disk or a full ledger. It is tried again when the other's has changed.
      this.#fetched.set(from, state);
    }
    this.isFetching = false;
    this.hooks.changed();
  }

  /** False if the other went silent before the end. */
  async #walk(from: DeviceId): Promise<boolean> {
    const club = this.#club;
    let wanted = [''];
    let allowance = MOST_ITEMS;
    while (club && wanted.length > 0) {
      const paths = wanted.splice(0, PATHS_AT_ONCE);
      const own = new Map(await club.replica.below(paths.filter((path) => depthOf(path) < LINE_DEPTH)));
      const differing: string[] = [];
      for (let skip = 0, hasMore = true; hasMore;) {
        const answer = await this.#ask(from, paths, skip);
        if (!answer || club !== this.#club) return false;
        const lines: Kept[] = [];
        for (const [path, content] of answer.items) {
          if (depthOf(path) === LINE_DEPTH && paths.includes(path)) {
            const kept = await checkLine(content);
            if (kept && path.endsWith(`/${kept.line.page}/${kept.id}`)) lines.push(kept);
            else this.refused.add(from);
          } else if (path !== '' && paths.includes(parentOf(path)) && own.get(path) !== content) differing.push(path);
        }
        if (lines.length > 0) await club.replica.merge(lines);
        skip += answer.items.length;
        hasMore = answer.hasMore && answer.items.length > 0;
        if ((allowance -= answer.items.length) < 0) return true;
      }
      wanted = [...differing, ...wanted];
    }
    return true;
  }
}
