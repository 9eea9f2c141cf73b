import type { Message } from '../../src/lib/table/protocol';
import type { TableSnapshot } from '../../src/lib/table/table';
import type { Device } from './device';
import type { Observer, World } from './world';

/** The sharing library draws its own random bytes. They steer nothing, but would make two traces of a seed differ. */
const withoutSealed = (key: string, value: unknown) =>
  ['share', 'shares', 'sealed'].includes(key) ? undefined : value;

/** Writes the trace: elections, commits and what each screen says. `everything` adds every message. */
export class Narrator implements Observer {
  private readonly said = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly everything: boolean,
  ) {}

  sent({ name }: Device, match: string, to: string, message: Message) {
    const { world } = this;
    if (this.everything) {
      world.log(
        `  ${name} -> ${world.name(to)} ${JSON.stringify(message, withoutSealed)
          .replace(/(\w{8})\w{24,}/g, '$1')
          .slice(0, 200)}`,
      );
    }
    if (message.type === 'claim') this.once(`${name} claims`, `epoch ${message.epoch} of deal ${message.deal}`);
    if (message.type === 'grant') {
      const copy = message.copy ? `copy ${message.copy.epoch}/${message.copy.length}` : 'no copy';
      this.once(`${name} promises`, `epoch ${message.epoch} to ${world.name(to)}, with ${copy}`);
    }
    if (message.type === 'opening') {
      const { deal, voters } = message.opening;
      this.once(
        `deal ${deal} of ${match.slice(0, 4)}`,
        `has the voters ${voters.map((key) => world.name(key)).join('')}`,
      );
    }
    if (message.type === 'copy')
      this.once(`${name} proposes`, `${message.copy.epoch}/${message.copy.length} of deal ${message.deal}`);
    if (message.type === 'update')
      this.once(`${name} commits`, `${message.update.epoch}/${message.update.length} of deal ${message.update.deal}`);
  }

  shown({ name }: Device, { matchId, deal, host, trouble, result, ended }: TableSnapshot) {
    const facts = [host ? `host ${host.name}` : 'no host', trouble?.kind, result && 'result', ended].filter(Boolean);
    this.once(`${name} shows`, `deal ${deal} of ${matchId.slice(0, 4)}: ${facts.join(', ')}`);
  }

  eachSecond() {
    for (const { name, life } of this.world.devices) {
      const room = life?.room.snapshot;
      if (room?.phase === 'open')
        this.once(`${name} in the room`, `follows ${this.world.name(room.inCharge ?? 'nobody')}`);
      else if (room) this.once(`${name} in the room`, `is ${room.phase}: ${room.obstacle ?? 'no obstacle'}`);
    }
  }

  private once(subject: string, news: string) {
    if (this.said.get(subject) !== news) this.world.log(`${subject} ${news}`);
    this.said.set(subject, news);
  }
}
