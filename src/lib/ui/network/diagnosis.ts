import type { Verdict } from '$lib/net/platform/probes';
import { m } from '$lib/paraglide/messages';

export type Service = 'broker' | 'relay' | 'stun' | 'turn';

export interface Finding {
  service: Service;
  /** Never with a password. */
  address: string;
  /** Null while it is being tried. */
  verdict: Verdict | null;
}

export interface Circumstances {
  relayOnly: boolean;
  online: boolean;
  hasWebRtc: boolean;
}

export interface Diagnosis {
  tone: 'good' | 'gold' | 'bad';
  headline: () => string;
  advice: (() => string)[];
}

const TURN_ADVICE: Partial<Record<Verdict, () => string>> = {
  silent: m.test_try_turn_tcp,
  refused: m.test_try_password,
  noRelay: m.test_try_relay_ports,
};

/** What a finished test means for playing with friends, and what to try, the likeliest cure first. */
export function diagnose(findings: Finding[], { relayOnly, online, hasWebRtc }: Circumstances): Diagnosis {
  const of = (wanted: Service): Finding[] => findings.filter(({ service }) => service === wanted);
  const works = (service: Service): boolean => of(service).some(({ verdict }) => verdict === 'works');
  const turnAdvice = [...new Set(of('turn').flatMap(({ verdict }) => (verdict && TURN_ADVICE[verdict]) ?? []))];
  const mendTurn = turnAdvice.length > 0 ? turnAdvice : [m.test_try_adding_turn];

  const brokerIs = (wanted: Verdict): boolean => of('broker').some(({ verdict }) => verdict === wanted);

  if (works('relay')) return { tone: 'good', headline: m.test_all_well, advice: turnAdvice };
  if (brokerIs('asleep')) return { tone: 'gold', headline: m.room_waking, advice: [m.test_try_later] };
  if (!hasWebRtc) return { tone: 'bad', headline: m.test_no_broker, advice: [m.room_no_webrtc] };
  if (brokerIs('noCall')) {
    return { tone: 'bad', headline: m.test_no_call, advice: [m.test_try_other_network, m.test_try_other_broker] };
  }
  if (!works('broker')) {
    const reachesOthers = works('stun') || works('turn');
    const first = reachesOthers ? [] : [online ? m.test_try_sign_in : m.test_try_going_online];
    return { tone: 'bad', headline: m.test_no_broker, advice: [...first, m.test_try_other_broker, m.test_try_pairing] };
  }
  if (works('turn')) return { tone: 'good', headline: m.test_all_well, advice: turnAdvice };
  if (relayOnly) return { tone: 'bad', headline: m.test_no_relay, advice: [m.test_try_without_relay, ...mendTurn] };
  if (works('stun')) return { tone: 'gold', headline: m.test_mostly, advice: [m.test_try_same_wifi, ...mendTurn] };
  const mendStun = of('stun').length > 0 ? m.test_try_other_network : m.test_try_adding_stun;
  return { tone: 'gold', headline: m.test_same_network, advice: [m.test_try_same_wifi, mendStun, ...mendTurn] };
}
