import { type Network, type NetworkSettings, parseBroker, resolveNetwork } from '../network';
import { findDefaultNetwork, type FoundNetwork, type NoAnswer, ownSite } from './default-network';

function namesOwnSite(broker: string): boolean {
  return JSON.stringify(parseBroker(broker)) === JSON.stringify(parseBroker(ownSite()));
}

/** What the settings come to. The page's own server may hand out TURN passwords that expire, so it is asked again. */
export class CurrentNetwork {
  private network: Network | null = null;
  /** By the wall clock, which goes on while a phone sleeps. */
  private renewAt = 0;
  private asking: Promise<Network | NoAnswer> | null = null;

  constructor(
    private readonly settings: NetworkSettings,
    private readonly onFound: (found: FoundNetwork) => void = () => {},
  ) {}

  /** The same object every time, its `iceServers` kept fresh. It fails until the page's server has answered. */
  get(): Promise<Network | NoAnswer> {
    if (this.network && Date.now() < this.renewAt) return Promise.resolve(this.network);
    return (this.asking ??= this.ask().finally(() => (this.asking = null)));
  }

  private async ask(): Promise<Network | NoAnswer> {
    const { broker } = this.settings;
    const askedAt = Date.now();
    const mustAsk = broker === null || namesOwnSite(broker);
    const found = mustAsk ? await findDefaultNetwork() : null;
    if (typeof found === 'string') return this.network ?? found;
    if (found) this.onFound(found);
    const isServed = found?.broker === ownSite();
    const network = resolveNetwork(isServed ? { ...this.settings, broker: null } : this.settings, found);
    if (!network) return this.network ?? 'noBroker';
    this.renewAt = askedAt + (found?.lifetime ?? Infinity) * 1000 * 0.5;
    return Object.assign((this.network ??= network), { iceServers: network.iceServers });
  }
}
