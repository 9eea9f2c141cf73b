<script lang="ts">
  import { goto } from '$app/navigation';
  import { excerpt } from '$lib/core/problem';
  import { MOST_ICE_SERVERS, parseIceServer } from '$lib/net/ice';
  import { parseBroker } from '$lib/net/network';
  import { m } from '$lib/paraglide/messages';
  import { withChanges } from '$lib/storage/changes';
  import { goBack } from '../app/go-back';
  import { followShelf } from '../app/store.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import Switch from '../kit/Switch.svelte';
  import { loadNetworkSettings, saveNetworkSettings } from '../room/stored';

  const EXAMPLE = 'stun:example.org:3478\nturn:user:password@example.org';

  let broker = $state('');
  let ice = $state('');
  let relayOnly = $state(false);
  let error: string | null = $state(null);

  let shown = { broker: '', ice: '', relayOnly: false };

  /** Fields that the player has changed are left alone. */
  async function load(): Promise<void> {
    const settings = await loadNetworkSettings();
    const stored = { broker: settings.broker ?? '', ice: settings.ice.join('\n'), relayOnly: settings.relayOnly };
    ({ broker, ice, relayOnly } = withChanges(shown, { broker, ice, relayOnly }, stored));
    shown = stored;
  }

  const loaded = load();
  $effect(() => followShelf('values', () => void load()));

  function findError(servers: string[]): string | null {
    const parsed = parseBroker(broker);
    if (broker.trim() !== '' && !parsed) return m.network_bad_broker({ text: excerpt(broker) });
    if (parsed && !parsed.secure && location.protocol === 'https:') return m.network_plain_broker();
    const unreadable = servers.find((server) => !parseIceServer(server));
    if (unreadable) return m.network_bad_server({ text: excerpt(unreadable) });
    return servers.length > MOST_ICE_SERVERS ? m.network_too_many({ most: MOST_ICE_SERVERS }) : null;
  }

  async function save(then: () => unknown): Promise<void> {
    const servers = [...new Set(ice.split(/\s+/).filter(Boolean))];
    error = findError(servers);
    if (error !== null) return;
    await saveNetworkSettings({ broker: broker.trim() || null, ice: servers, relayOnly });
    then();
  }
</script>

<Page title={m.setting_network()} back={goBack}>
  {#await loaded then}
    <p class="muted">{m.network_intro()}</p>
    <div class="panel col">
      <label class="label" for="broker">{m.network_broker()}</label>
      <input
        id="broker"
        bind:value={broker}
        class="field"
        inputmode="url"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        maxlength="300"
        placeholder={m.network_automatic()}
      />
      <small>{m.network_broker_note()}</small>
    </div>
    <div class="panel col">
      <label class="label" for="ice">{m.network_servers()}</label>
      <textarea
        id="ice"
        bind:value={ice}
        class="field"
        rows="3"
        autocapitalize="off"
        spellcheck="false"
        maxlength="4000"
        placeholder={EXAMPLE}></textarea>
      <small>{m.network_servers_note()}</small>
    </div>
    <div class="panel">
      <Switch
        label={m.network_relay()}
        note={m.network_relay_note()}
        checked={relayOnly}
        onchange={(on) => (relayOnly = on)}
      />
    </div>
    <button class="btn" onclick={() => save(() => goto('#/network/test'))}>
      <Icon name="search" size={18} />{m.test_connection()}
    </button>
  {/await}
  {#snippet footer()}
    <div class="col grow">
      {#if error}<p class="bad" role="alert">{error}</p>{/if}
      <button class="btn go" onclick={() => save(goBack)}>{m.network_save()}</button>
    </div>
  {/snippet}
</Page>

<style>
  textarea {
    padding-block: var(--s3);
    resize: none;
  }
  .bad {
    overflow-wrap: anywhere;
  }
</style>
