<script lang="ts">
  import { hasWebRtc } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';
  import { goBack } from '../app/go-back';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { session } from '../room/session.svelte';
  import { loadNetworkSettings } from '../room/stored';
  import { ConnectionTest } from './connection-test.svelte';
  import type { Service } from './diagnosis';
  import ServiceRow from './ServiceRow.svelte';

  const SERVICES: Service[] = hasWebRtc() ? ['broker', 'relay', 'stun', 'turn'] : ['relay'];
  const test = new ConnectionTest();

  async function start(): Promise<void> {
    // A room keeps to its invite's servers, whatever this device's own settings say.
    if (!test.running) await test.run(session.live?.network ?? (await loadNetworkSettings()));
  }
</script>

<Page title={m.test_connection()} back={goBack}>
  <div role="status">
    {#if test.diagnosis}
      {const { tone, headline } = $derived(test.diagnosis)}
      <p class={['panel row verdict', tone]}>
        <Icon name={tone === 'good' ? 'verified' : 'warning'} size={28} /><b class="grow">{headline()}</b>
      </p>
    {:else}
      <p class="muted">{test.running ? m.test_wait() : m.test_intro()}</p>
    {/if}
  </div>
  <div class="panel list">
    {#each SERVICES as service (service)}<ServiceRow {service} findings={test.findings} running={test.running} />{/each}
  </div>
  {#if test.diagnosis?.advice.length}
    <section class="panel col">
      <h2 class="label">{m.test_what_to_try()}</h2>
      <ol class="col">
        {#each test.diagnosis.advice as advice (advice)}<li>{advice()}</li>{/each}
      </ol>
    </section>
    <a class="btn" href="#/network"><Icon name="sliders" size={18} />{m.setting_network()}</a>
  {/if}
  {#snippet footer()}
    <button class={['btn grow', { go: !test.running }]} aria-disabled={test.running} onclick={start}>
      {test.running ? m.test_running() : test.diagnosis ? m.test_again() : m.test_start()}
    </button>
  {/snippet}
</Page>

<style>
  .verdict {
    gap: var(--s3);
    box-shadow: inset 0 0 0 1.5px;
  }
  .verdict b {
    color: var(--text);
    font-size: var(--t-action);
  }
  .list {
    padding-block: 2px;
  }
  ol {
    padding-left: 1.4em;
  }
</style>
