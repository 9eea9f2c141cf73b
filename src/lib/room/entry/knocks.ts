import * as v from 'valibot';
import type { Clock } from '$lib/net/clock';
import type { Admission } from '$lib/net/link/greeting';
import { deviceIdSchema } from '$lib/net/identity';
import type { DeviceId, Mesh, Topic } from '$lib/net/mesh';
import { type Person, personSchema } from '../protocol';

const MOST_KNOCKS = 6;
/** Whoever waits asks again and again, so this much silence means that they have gone. */
const GONE_AFTER = 4000;
const PASS_ON_EVERY = 1000;
const ANSWER_STANDS_FOR = 60_000;

const messageSchema = v.variant('type', [
  v.object({ type: v.literal('knock'), device: deviceIdSchema, person: personSchema }),
  v.object({ type: v.literal('answer'), device: deviceIdSchema, accepted: v.boolean() }),
]);
type Message = v.InferOutput<typeof messageSchema>;

/** An unknown device that asks to come in. */
export interface Knock {
  device: DeviceId;
  person: Person;
}

export interface KnockHooks {
  inCharge(): DeviceId | null;
  present(): DeviceId[];
  changed(): void;
}

/** Devices that came with a bare code and wait for the member in charge's word, at whichever member they reached. */
export class Knocks {
  private readonly topic: Topic<Message>;
  private readonly waiting = new Map<DeviceId, Knock & { at: number }>();
  private readonly answers = new Map<DeviceId, { accepted: boolean }>();

  constructor(
    private readonly clock: Clock,
    private readonly mesh: Mesh,
    private readonly hooks: KnockHooks,
  ) {
    this.topic = mesh.open<Message, null>('knocks', {
      messageSchema,
      statusSchema: v.null(),
      receive: (from, message) => this.receive(from, message),
      status: () => null,
      receiveStatus() {},
      streamStarted() {},
      hearingChanged() {},
    });
  }

  /** Those whom this device is to decide on, the earliest first. */
  get toAnswer(): Knock[] {
    return this.isInCharge ? [...this.waiting.values()].map(({ device, person }) => ({ device, person })) : [];
  }

  private get isInCharge(): boolean {
    return this.hooks.inCharge() === this.mesh.self;
  }

  /** `card` is how the device introduces itself. */
  admit(device: DeviceId, card: unknown): Admission {
    const answer = this.answers.get(device);
    if (answer) return answer.accepted ? null : 'declined';
    const person = v.safeParse(personSchema, card);
    if (!person.success) return 'stranger';
    if (this.clock.now() - (this.waiting.get(device)?.at ?? -Infinity) < PASS_ON_EVERY) return 'wait';
    const knock = { device, person: person.output };
    if (!this.note(knock)) return 'busy';
    const inCharge = this.hooks.inCharge();
    if (inCharge !== null && !this.isInCharge) this.topic.send(inCharge, { type: 'knock', ...knock });
    return 'wait';
  }

  /** Only the member in charge's counts. */
  answer(device: DeviceId, accepted: boolean): void {
    if (!this.waiting.has(device)) return;
    for (const member of this.hooks.present()) this.topic.send(member, { type: 'answer', device, accepted });
  }

  close(): void {
    this.topic.close();
  }

  private receive(from: DeviceId, message: Message): void {
    const { device } = message;
    if (message.type === 'knock') {
      if (this.isInCharge && !this.answers.has(device)) this.note({ device, person: message.person });
    } else if (from === this.hooks.inCharge() && this.waiting.delete(device)) {
      this.answers.set(device, message);
      this.clock.after(ANSWER_STANDS_FOR, () => this.answers.delete(device));
      this.hooks.changed();
    }
  }

  /** False if too many are waiting. */
  private note({ device, person }: Knock): boolean {
    const known = this.waiting.get(device);
    if (!known && this.waiting.size >= MOST_KNOCKS) return false;
    // The name stays as it first came, so that it cannot change under the finger that answers.
    const knock = { device, person: known?.person ?? person, at: this.clock.now() };
    this.waiting.set(device, knock);
    this.clock.after(GONE_AFTER, () => {
      if (this.waiting.get(device) === knock && this.waiting.delete(device)) this.hooks.changed();
    });
    if (!known) this.hooks.changed();
    return true;
  }
}
