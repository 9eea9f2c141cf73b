import { m } from '$lib/paraglide/messages';
import type { SetResults } from '$lib/practice/sets';
import { listed } from '../../app/formats';
import { nameOf } from '../../app/players';

export function challengeTitle({ rivals }: SetResults): string {
  return rivals.length > 0 ? m.challenge_against({ names: listed(rivals.map(nameOf)) }) : m.challenge_waiting();
}
