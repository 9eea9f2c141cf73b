import { iceServersOf, mayHaveRelay, type Network, type NetworkSettings } from '$lib/net/network';
import { probeBroker, probeRelay } from '$lib/net/platform/call-probes';
import { CurrentNetwork } from '$lib/net/platform/current-network';
import { probeStun, probeTurn, type Verdict } from '$lib/net/platform/probes';
import { hasWebRtc } from '$lib/net/platform/system';
import { diagnose, type Diagnosis, type Finding, type Service } from './diagnosis';

/** Tries every server that a room with these settings would use, all at once. */
export class ConnectionTest {
  running = $state(false);
  /** Null until the servers are known. */
  findings: Finding[] | null = $state(null);
  diagnosis: Diagnosis | null = $state.raw(null);

  async run(settings: NetworkSettings): Promise<void> {
    this.running = true;
    this.findings = this.diagnosis = null;
    const network = await new CurrentNetwork(settings).get();
    const findings: Finding[] = $state([]);
    this.findings = findings;
    const note = async (service: Service, address: string, verdict: Promise<Verdict> | Verdict): Promise<void> => {
      const finding = findings[findings.push({ service, address, verdict: null }) - 1];
      finding.verdict = await verdict;
    };

    const tryServer = async (found: Network): Promise<void> => {
      const address = `${found.broker.host}:${found.broker.port}`;
      const call = hasWebRtc() ? probeBroker(found) : null;
      if (call)
        await note(
          'broker',
          address,
          call.then(({ verdict }) => verdict),
        );
      if (call ? (await call).offersRelay : mayHaveRelay(found)) await note('relay', address, probeRelay(found));
    };
    const isFound = typeof network !== 'string';
    const iceServers = isFound ? network.iceServers : iceServersOf(settings, null);

    await Promise.all([
      // With no network, it was the page's own server that did not answer.
      isFound ? tryServer(network) : note('broker', location.host, network === 'asleep' ? 'asleep' : 'silent'),
      ...(hasWebRtc() ? iceServers : []).map((server) =>
        server.urls.startsWith('stun:')
          ? note('stun', server.urls, probeStun(server))
          : note('turn', server.urls, probeTurn(server)),
      ),
    ]);
    this.diagnosis = diagnose(findings, {
      relayOnly: settings.relayOnly,
      online: navigator.onLine,
      hasWebRtc: hasWebRtc(),
    });
    this.running = false;
  }
}
