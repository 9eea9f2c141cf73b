import { INVARIANTS } from './invariants';

export interface Mutant {
  rule: string;
  /** Under src/lib. */
  file: string;
  /** Each text that upholds the rule, and what takes its place. */
  patches: [upholds: string | RegExp, broken: string][];
  /** The invariants that may be the first to notice. */
  breaks: string[];
}

const {
  history,
  aim,
  oneHost,
  secrecy,
  stability,
  recovery,
  stream,
  room,
  carrier,
  detour,
  outsider,
  takeover,
  ending,
} = INVARIANTS;

/** Each safety rule, and the way to take it out. */
export const MUTANTS: Mutant[] = [
  {
    rule: 'an entry is shown only once a majority has stored it',
    file: 'table/consensus/replicator.ts',
    patches: [['latest.acks.size < majorityOf(voters)', 'false']],
    breaks: [history],
  },
  {
    rule: 'an acknowledgement counts only for the copy that it names',
    file: 'table/consensus/replicator.ts',
    patches: [['ack.epoch !== latest.copy.epoch || ack.length !== latest.copy.length', 'false']],
    breaks: [history],
  },
  {
    rule: 'a voter stores a copy before it acknowledges it',
    file: 'table/consensus/voter.ts',
    patches: [['writer.afterStored(() => send(from, ack))', 'send(from, ack)']],
    breaks: [history],
  },
  {
    rule: 'a voter refuses a copy older than its promise',
    file: 'table/consensus/voter.ts',
    patches: [['if (copy.epoch < matchData.promise) return;', '']],
    breaks: [history],
  },
  {
    rule: 'a promise is stored',
    file: 'table/consensus/voter.ts',
    patches: [[/matchData.promise = epoch;\s+writer.save\(\);/, 'matchData.promise = epoch;']],
    breaks: [history, oneHost],
  },
  {
    rule: 'of two copies, that of the newer epoch is better',
    file: 'table/consensus/voter.ts',
    patches: [
      ['copy.epoch === than.epoch ? copy.length > than.length : copy.epoch > than.epoch', 'copy.length > than.length'],
    ],
    breaks: [history],
  },
  {
    rule: 'a voter that has lost its store abstains',
    file: 'table/consensus/voter.ts',
    patches: [['offerFor(matchData, opening) !== undefined', 'true']],
    breaks: [history, oneHost],
  },
  {
    rule: 'a new host goes on from the best copy of a majority',
    file: 'table/consensus/election.ts',
    patches: [['secret }, best)', 'secret }, this.context.matchData.copy)']],
    breaks: [history],
  },
  {
    rule: 'only a lost voter answers a claim',
    file: 'table/consensus/election.ts',
    patches: [['if (!this.owner.isLost()) return;', '']],
    breaks: [secrecy, stability],
  },
  {
    rule: 'a claim is for an epoch above all that the claimant has seen',
    file: 'table/consensus/election.ts',
    patches: [['epochAbove(newest, rank)', 'ownerOf(newest, voters) === self ? newest : epochAbove(newest, rank)']],
    breaks: [oneHost],
  },
  {
    rule: 'a new host commits its copy before it shows it',
    file: 'table/host/host.ts',
    patches: [['  begin(): void {', '  begin(): void {\n    this.showAll();']],
    breaks: [history],
  },
  {
    rule: 'an opening counts only once it is committed in the hand before',
    file: 'table/host/host.ts',
    patches: [['this.append({ next }, () => this.afterLastEntry(secret))', 'this.owner.opened(next, secret)']],
    breaks: [history],
  },
  {
    rule: 'a move is made only at the step that it answers',
    file: 'table/host/host.ts',
    patches: [
      ['answered.some(', 'false && answered.some('],
      ['step !== this.hand.step &&', 'false &&'],
    ],
    breaks: [aim],
  },
  {
    rule: 'a hand is revealed only once its last move is committed',
    file: 'table/host/host.ts',
    patches: [
      [
        'const { end, start, texts } = this.hand;',
        'const { start, texts } = this.hand;\n    const end = this.hand.end ?? { scores: [], played: true, nextDealer: 0 };',
      ],
    ],
    breaks: [secrecy],
  },
  {
    rule: 'nobody is told of an opening before it is stored',
    file: 'table/consensus/shared-host-role.ts',
    patches: [['this.openingStored = false;', '']],
    breaks: [history],
  },
  {
    rule: 'a device ignores an older view',
    file: 'table/client/client.ts',
    patches: [['if (epoch < seen.epoch) return false;', 'return true;']],
    breaks: [history],
  },
  {
    rule: 'each device is sent the view of its own seat',
    file: 'table/host/audience.ts',
    patches: [['return seats[0] ?? null;', 'return seats[0] ?? 0;']],
    breaks: [secrecy],
  },
  {
    rule: 'a host needs only a majority',
    file: 'table/consensus/shared-host-role.ts',
    patches: [['supporters.length >= majorityOf(opening.voters)', 'supporters.length === opening.voters.length']],
    breaks: [stability, recovery, takeover],
  },
  {
    rule: 'a host without a majority steps down',
    file: 'table/consensus/shared-host-role.ts',
    patches: [['this.host && !this.hasSupport(this.host.term)', 'false']],
    breaks: [recovery, ending],
  },
  {
    rule: 'a stream drops what it has already delivered',
    file: 'net/link/stream.ts',
    patches: [['if (number <= this.delivered) return [];', 'if (number <= this.delivered) return [frame];']],
    breaks: [stream],
  },
  {
    rule: 'a stream holds back what comes early',
    file: 'net/link/stream.ts',
    patches: [['this.early.set(number, frame);', 'this.early.set(number, frame);\n    this.delivered = number - 1;']],
    breaks: [stream],
  },
  {
    rule: 'a stream is bounded',
    file: 'net/link/stream.ts',
    patches: [['this.waiting.size >= MOST_WAITING', 'false']],
    breaks: [stream],
  },
  {
    rule: 'a new member in charge takes the code',
    file: 'room/entry/code-keeper.ts',
    patches: [
      ['if (leading) return this.check();', 'if (leading) return void (this.room.hasOthers() || this.check());'],
    ],
    breaks: [room],
  },
  {
    rule: 'what a carrier is handed is encrypted',
    file: 'net/routes/tunnel.ts',
    patches: [
      ['return chacha20poly1305(key, nonce);', 'return { encrypt: (plain) => plain, decrypt: (plain) => plain };'],
    ],
    breaks: [carrier],
  },
  {
    rule: 'a tunnel drops what is not sealed under its key',
    file: 'net/routes/tunnel.ts',
    patches: [['if (text === null) return;', "if (text === null) return this.listener?.receive('forged');"]],
    breaks: [carrier],
  },
  {
    rule: 'a tunnel drops what is played again',
    file: 'net/routes/tunnel.ts',
    patches: [['this.seen[number % WINDOW] = number;', '']],
    breaks: [carrier],
  },
  {
    rule: 'each packet of a tunnel has a nonce of its own',
    file: 'net/routes/tunnel.ts',
    patches: [['BigInt(number)', '0n']],
    breaks: [carrier],
  },
  {
    rule: 'each direction of a tunnel has a key of its own',
    file: 'net/routes/tunnel.ts',
    patches: [['`tunnel ${from} ${to}`', "'tunnel'"]],
    breaks: [carrier],
  },
  {
    rule: "the greeting's proof covers the keys of a tunnel",
    file: 'net/link/greeting.ts',
    patches: [
      ['other.challenge, own, far]', 'other.challenge]'],
      ['this.challenge, far, own]', 'this.challenge]'],
    ],
    breaks: [carrier],
  },
  {
    rule: 'a carrier passes on only so much',
    file: 'net/routes/member-route.ts',
    patches: [['near.frames.spend(now) && near.characters.spend(now, length)', 'true']],
    breaks: [carrier],
  },
  {
    rule: 'a relayed link tries the direct path again',
    file: 'net/routes/direct-upgrade.ts',
    patches: [['Math.min(OPEN_WITHIN * ++upgrade.tries, LONGEST_GAP)', 'Infinity']],
    breaks: [detour],
  },
  {
    rule: 'a newcomer with no path to the member in charge tries other members',
    file: 'room/entry/newcomer.ts',
    patches: [["if (failure === 'noPath') this.knock(caller);", '']],
    breaks: [room],
  },
  {
    rule: 'the relay carries only within a room',
    file: 'net/relay/hub.ts',
    patches: [['if (isAllowed) to.socket', 'if (to) to.socket']],
    breaks: [outsider],
  },
  {
    rule: 'the relay passes on only so much',
    file: 'net/relay/hub.ts',
    patches: [['!line.messages.spend(now) || !line.bytes.spend(now, message.length)', 'false']],
    breaks: [carrier],
  },
  {
    rule: 'a phone notices that its socket to the relay has died',
    file: 'net/relay/client.ts',
    patches: [['++this.quietChecks > 2', 'false']],
    breaks: [detour],
  },
];
