import * as v from 'valibot';
import { accept, type Checked, refuse } from '$lib/games/problem';
import { type NetworkSettings, networkSettingsSchema } from '$lib/net/network';
import { CODE_LENGTH } from './code';

const MOST_INVITE_LENGTH = 4000;
const LINK = /#\/(join|room)\/(\d{8})(?!\d)(?:\?([\w%&=+.*~-]*[\w%=+*~-]))?/i;
/** Digits with only spaces, dashes, dots or invisible marks between them. */
const DIGIT_RUN = /\d(?:[\s\p{Pd}\p{Cf}.·−ー]*\d)*/gu;

export interface Invite {
  code: string;
  /** Null for a bare code, which says nothing of the network. */
  network: NetworkSettings | null;
}

/** All that a link carries is in its fragment, which no server sees. */
export function makeInvite(appAddress: string, code: string, network: NetworkSettings): string {
  const query = new URLSearchParams();
  if (network.broker !== null) query.set('broker', network.broker);
  for (const server of network.ice) query.append('ice', server);
  if (network.relayOnly) query.set('relay', '1');
  const data = query.toString();
  return `${appAddress}#/join/${code}${data && `?${data}`}`;
}

/** Reads a typed code, a link, or a whole pasted message that holds either. */
export function parseInvite(input: string): Checked<Invite> {
  if (input.length > MOST_INVITE_LENGTH) return refuse('problem_room_not_a_code');
  const text = input.normalize('NFKC');
  const link = LINK.exec(text);
  if (link)
    return link[1].toLowerCase() === 'join' ? parseLink(link[2], link[3]) : accept({ code: link[2], network: null });

  const runs = (text.match(DIGIT_RUN) ?? []).map((run) => run.replace(/\D/g, ''));
  const codes = new Set(runs.filter((run) => run.length === CODE_LENGTH));
  if (codes.size === 1) return accept({ code: [...codes][0], network: null });
  return runs.length === 1
    ? refuse('problem_room_code_length', { digits: runs[0].length })
    : refuse('problem_room_not_a_code');
}

function parseLink(code: string, data = ''): Checked<Invite> {
  const query = new URLSearchParams(data);
  const settings = { broker: query.get('broker'), ice: query.getAll('ice'), relayOnly: query.get('relay') === '1' };
  const network = v.safeParse(networkSettingsSchema, settings);
  return network.success ? accept({ code, network: network.output }) : refuse('problem_room_damaged_invite');
}
