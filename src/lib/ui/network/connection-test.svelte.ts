import { iceServersOf, type NetworkSettings } from '$lib/net/network';
import { CurrentNetwork } from '$lib/net/platform/current-network';
import { probeBroker, probeStun, probeTurn, type Verdict } from '$lib/net/platform/probes';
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

    await Promise.all([
      // With no network, it was the page's own server that did not answer.
      network
        ? note('broker', `${network.broker.host}:${network.broker.port}`, probeBroker(network))
        : note('broker', location.host, 'silent'),
      ...(network?.iceServers ?? iceServersOf(settings, null)).map((server) =>
        server.urls.startsWith('stun:')
          ? note('stun', server.urls, probeStun(server))
          : note('turn', server.urls, probeTurn(server)),
      ),
    ]);
    this.diagnosis = diagnose(findings, { relayOnly: settings.relayOnly, online: navigator.onLine });
    this.running = false;
  }
}
