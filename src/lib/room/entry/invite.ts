import { decodeLink, encodeLink, type LinkFormat } from '$lib/core/link-code';
import { accept, type Checked, refuse } from '$lib/core/problem';
import { AUTOMATIC_NETWORK, type NetworkSettings, networkSettingsSchema } from '$lib/net/network';
import { CODE_LENGTH } from './code';
import { SECRET_LENGTH } from './keys';

const MOST_INVITE_LENGTH = 4000;
const NETWORK_LINK: LinkFormat = {
  mostBytes: MOST_INVITE_LENGTH,
  problems: { damaged: 'problem_room_damaged_invite' },
};
const LINK = /#\/(join|room)\/(\d{8})(?!\d)(?:\/([\w-]+))?/i;
/** One that is cut short leaves a bare code, which still leads to the room. */
const SECRET = new RegExp(`^\\S*?[?&]key=([\\da-f]{${SECRET_LENGTH}})`, 'i');
/** Digits with only spaces, dashes, dots or invisible marks between them. */
const DIGIT_RUN = /\d(?:[\s\p{Pd}\p{Cf}.·−ー]*\d)*/gu;

export interface Invite {
  code: string;
  /** Null for a bare code, which says nothing of the network. */
  network: NetworkSettings | null;
  /** Lets its holder in without asking. */
  secret?: string;
}

/** All that a link carries is in its fragment, which no server sees, and in letters that nothing escapes or unescapes. */
export function makeInvite(
  appAddress: string,
  code: string,
  secret: string,
  { broker, ice, relayOnly }: NetworkSettings,
): string {
  const link = `${appAddress}#/join/${code}`;
  if (broker === null && ice.length === 0 && !relayOnly) return `${link}?key=${secret}`;
  return `${link}/${encodeLink(NETWORK_LINK, { broker, ice, relayOnly })}?key=${secret}`;
}

/** Reads a typed code, a link, or a whole pasted message that holds either. */
export function parseInvite(input: string): Checked<Invite> {
  if (input.length > MOST_INVITE_LENGTH) return refuse('problem_room_not_a_code');
  const text = input.normalize('NFKC');
  const link = LINK.exec(text);
  if (link?.[1].toLowerCase() === 'join') return parseLink(link[2], link[3], SECRET.exec(text.slice(link.index))?.[1]);
  if (link) return accept({ code: link[2], network: null });

  const runs = (text.match(DIGIT_RUN) ?? []).map((run) => run.replace(/\D/g, ''));
  const codes = new Set(runs.filter((run) => run.length === CODE_LENGTH));
  if (codes.size === 1) return accept({ code: [...codes][0], network: null });
  return runs.length === 1
    ? refuse('problem_room_code_length', { digits: runs[0].length })
    : refuse('problem_room_not_a_code');
}

function parseLink(code: string, data: string | undefined, secret: string | undefined): Checked<Invite> {
  const network =
    data === undefined ? accept(AUTOMATIC_NETWORK) : decodeLink(NETWORK_LINK, networkSettingsSchema, data);
  return network.ok ? accept({ code, network: network.value, secret: secret?.toLowerCase() }) : network;
}
