import { expect, it } from 'vitest';
import { m } from '$lib/paraglide/messages';
import { diagnose, type Finding } from './diagnosis';

const findings = (text: string) =>
  text.split(' ').map((word) => ({ service: word.split(':')[0], address: '', verdict: word.split(':')[1] }) as Finding);

it.each([
  ['broker:works stun:silent turn:works', {}, m.test_all_well, undefined],
  ['broker:works turn:works turn:refused', {}, m.test_all_well, m.test_try_password],
  ['broker:works stun:works', {}, m.test_mostly, m.test_try_adding_turn],
  ['broker:works stun:works turn:noRelay', {}, m.test_mostly, m.test_try_relay_ports],
  ['broker:works stun:silent', {}, m.test_same_network, m.test_try_other_network],
  ['broker:works', {}, m.test_same_network, m.test_try_adding_stun],
  ['broker:works stun:works turn:silent', { relayOnly: true }, m.test_no_relay, m.test_try_turn_tcp],
  ['broker:noCall relay:works', { relayOnly: true }, m.test_all_well, undefined],
  ['broker:works relay:silent stun:works', {}, m.test_mostly, m.test_try_adding_turn],
  ['broker:noCall stun:works turn:works', {}, m.test_no_call, m.test_try_other_broker],
  ['broker:asleep', {}, m.room_waking, m.test_try_later],
  ['relay:silent', { hasWebRtc: false }, m.test_no_broker, m.room_no_webrtc],
  ['broker:silent stun:silent', {}, m.test_no_broker, m.test_try_sign_in],
  ['broker:silent', { online: false }, m.test_no_broker, m.test_try_going_online],
])('reads %s %j', (text, circumstances, headline, advice) => {
  const diagnosis = diagnose(findings(text), { relayOnly: false, online: true, hasWebRtc: true, ...circumstances });
  expect(diagnosis.headline).toBe(headline);
  if (advice) expect(diagnosis.advice).toContain(advice);
  else expect(diagnosis.advice).toEqual([]);
});

it('does not blame the connection when only the broker is silent', () => {
  const { advice } = diagnose(findings('broker:silent stun:works'), {
    relayOnly: false,
    online: true,
    hasWebRtc: true,
  });
  expect(advice[0]).toBe(m.test_try_other_broker);
});
