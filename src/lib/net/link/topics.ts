import * as v from 'valibot';
import type { DeviceId, TopicListener } from '../mesh';

type AnyListener = TopicListener<unknown, unknown>;

/** The open topics of a mesh. Nothing reaches a listener without passing its schema. */
export class Topics {
  private readonly listeners = new Map<string, AnyListener>();

  open(topic: string, listener: AnyListener): void {
    this.listeners.set(topic, listener);
  }

  isOpen(topic: string, listener: AnyListener): boolean {
    return this.listeners.get(topic) === listener;
  }

  close(topic: string): void {
    this.listeners.delete(topic);
  }

  closeAll(): void {
    this.listeners.clear();
  }

  /** A listener may close topics, which then hear no more. */
  tell(action: (listener: AnyListener, topic: string) => void): void {
    for (const [topic, listener] of [...this.listeners]) if (this.isOpen(topic, listener)) action(listener, topic);
  }

  /** False if the message is malformed. */
  deliver(from: DeviceId, topic: string, message: unknown): boolean {
    const listener = this.listeners.get(topic);
    if (!listener) return true;
    const checked = v.safeParse(listener.messageSchema, message, { abortEarly: true });
    if (checked.success) listener.receive(from, checked.output);
    return checked.success;
  }

  statuses(to: DeviceId): Record<string, unknown> {
    const statuses: Record<string, unknown> = {};
    this.tell((listener, topic) => {
      const status = listener.status(to);
      if (status !== null) statuses[topic] = status;
    });
    return statuses;
  }

  /** False if one of them is malformed. */
  receiveStatuses(from: DeviceId, statuses: Record<string, unknown>): boolean {
    let wellFormed = true;
    this.tell((listener, topic) => {
      if (!Object.hasOwn(statuses, topic)) return listener.receiveStatus(from, null);
      const checked = v.safeParse(listener.statusSchema, statuses[topic], { abortEarly: true });
      if (checked.success) listener.receiveStatus(from, checked.output);
      else wellFormed = false;
    });
    return wellFormed;
  }
}
