import { Allowance } from '$lib/net/allowance';
import type { Clock } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import type { Person, Reaction } from './protocol';

const MOST_LINES = 100;
const LINES_AT_ONCE = 6;
const LINES_PER_SECOND = 1;

export type ChatContent =
  { kind: 'text'; text: string } | { kind: 'reaction'; reaction: Reaction } | { kind: 'arrived' | 'left' | 'removed' };

export type ChatLine = ChatContent & {
  /** Rises with each line. */
  number: number;
  device: DeviceId;
  person: Person;
};

/** What was said and who came and went, as this device saw it. None of it is stored. */
export class Chat {
  lines: ChatLine[] = [];
  private readonly allowances = new Map<DeviceId, Allowance>();
  private count = 0;

  constructor(
    private readonly clock: Clock,
    private readonly self: DeviceId,
    public muted: DeviceId[],
  ) {}

  /** False if the line was dropped. */
  add(device: DeviceId, person: Person, content: ChatContent): boolean {
    const isSpeech = content.kind === 'text' || content.kind === 'reaction';
    if (isSpeech && (this.muted.includes(device) || !this.allows(device))) return false;
    this.lines = [...this.lines.slice(1 - MOST_LINES), { ...content, number: ++this.count, device, person }];
    return true;
  }

  mute(device: DeviceId, muted: boolean): void {
    this.muted = [...this.muted.filter((other) => other !== device), ...(muted ? [device] : [])];
    if (muted)
      this.lines = this.lines.filter((line) => line.device !== device || !('text' in line || 'reaction' in line));
  }

  /** Others get twice the allowance, since a bad link delivers in bursts. */
  private allows(device: DeviceId): boolean {
    const burst = device === this.self ? LINES_AT_ONCE : 2 * LINES_AT_ONCE;
    const allowance = this.allowances.get(device) ?? new Allowance(burst, LINES_PER_SECOND);
    this.allowances.set(device, allowance);
    return allowance.spend(this.clock.now());
  }
}
