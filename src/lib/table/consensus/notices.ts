import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, currentMembers, takesPart, type Context } from '../context';
import { ownerOf } from './epoch';
import type { Notice } from '../protocol';
import { devicesOf } from '../setup';

function isNewer(notice: Notice, than: Notice): boolean {
  return (notice.deal - than.deal || notice.epoch - than.epoch || notice.number - than.number) > 0;
}

/** Receives the host's notices by R-multicast: everyone passes each on once, so it also reaches whom the host cannot. */
export class Notices {
  latest: Notice | null = null;

  constructor(private readonly context: Context) {}

  receive(from: DeviceId, notice: Notice): void {
    const { matchData, mesh, peers, self, send } = this.context;
    const host = matchData.opening && ownerOf(notice.epoch, matchData.opening.voters);
    if (!host || notice.deal !== currentDeal(matchData) || !takesPart(matchData, from)) return;
    if (this.latest && !isNewer(notice, this.latest)) return;
    const members = currentMembers(matchData);
    const namesMe = (named: Notice | null): boolean =>
      members.some(({ id, device }) => device === self && named?.silent.includes(id));
    const newlyNamed = namesMe(notice) && !namesMe(this.latest);
    this.latest = notice;
    if (host === self || !takesPart(matchData, self)) return;
    for (const device of devicesOf(members)) {
      if (device !== self && device !== from && device !== host) send(device, { type: 'notice', notice });
    }
    if (newlyNamed && from !== host && peers.isSilent(host)) mesh.redial(host);
  }
}
