import type { DeviceId } from '$lib/net/mesh';
import type { Context } from '../context';
import type { Notice } from '../protocol';
import type { Member } from '../table';
import type { Term } from '../host/term';

/** The host's account of who is silent, and for whom a bot stands in. It never depends on whose turn it is. */
export class Attendance {
  private notice: Notice | null = null;

  constructor(
    private readonly context: Context,
    private readonly term: Term,
    private readonly standIns: Set<string>,
  ) {}

  standInFor(member: Member): void {
    const { game, peers } = this.context;
    const allowed = game.whenGone.action === 'standIn' && member.device !== null && peers.isSilent(member.device);
    if (allowed) this.standIns.add(member.id);
  }

  review(members: readonly Member[]): void {
    const { game, peers, self } = this.context;
    const silent: string[] = [];
    const gone: string[] = [];
    for (const member of members) {
      const { id, device } = member;
      if (device === null) continue;
      if (peers.isSilent(device)) silent.push(id);
      else if (peers.isPresent(device)) this.standIns.delete(id);
      if (peers.isGone(device)) gone.push(id);
      if (peers.silence(device) >= game.whenGone.afterSeconds * 1000) this.standInFor(member);
    }
    const standIns = [...this.standIns];
    const last = this.notice;
    if (last && [last.silent, last.gone, last.standIns].join(';') === [silent, gone, standIns].join(';')) return;
    const number = last ? last.number + 1 : 0;
    this.notice = { deal: this.term.opening.deal, epoch: this.term.epoch, number, silent, gone, standIns };
    for (const device of [self, ...peers.present]) this.tell(device);
  }

  tell(device: DeviceId): void {
    if (this.notice) this.context.send(device, { type: 'notice', notice: this.notice });
  }
}
