<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import type { Finding, Service } from './diagnosis';

  /** `findings` is null before a test. */
  let { service, findings, running }: { service: Service; findings: Finding[] | null; running: boolean } = $props();

  const WORDS = {
    broker: [m.network_broker, m.test_broker_note],
    relay: [m.test_relay, m.test_relay_note],
    stun: [() => 'STUN', m.test_stun_note],
    turn: [() => 'TURN', m.test_turn_note],
  };
  const VERDICTS = {
    works: m.test_works,
    silent: m.test_silent,
    refused: m.test_refused,
    noRelay: m.test_relays_nothing,
    noCall: m.test_call_failed,
    asleep: m.test_asleep,
  };
  const [name, note] = $derived(WORDS[service]);
  const own = $derived(findings?.filter((finding) => finding.service === service));
</script>

<section class="col" data-testid="test-{service}">
  <div>
    <h2>{name()}</h2>
    <small>{note()}</small>
  </div>
  {#each own ?? [] as { address, verdict }, index (index)}
    <p class="row">
      <span class="grow address">{address}</span>
      <b class={['row', verdict === null ? 'muted' : verdict === 'works' ? 'good' : 'bad']}>
        <Icon name={verdict === null ? 'clock' : verdict === 'works' ? 'check' : 'close'} size={16} />
        {verdict === null ? m.test_running() : VERDICTS[verdict]()}
      </b>
    </p>
  {/each}
  {#if own?.length === 0 && !running}<p class="muted">
      <b class="row"><Icon name="minus" size={16} />{service === 'relay' ? m.test_no_server_relay() : m.test_none()}</b>
    </p>{/if}
</section>

<style>
  section {
    gap: var(--s1);
    padding-block: 10px;
  }
  h2 {
    font: 700 var(--t-action) / 1.3 var(--font);
  }
  .address {
    font-size: var(--t-small);
    overflow-wrap: anywhere;
  }
  b {
    gap: var(--s1);
    max-width: 60%;
  }
</style>
