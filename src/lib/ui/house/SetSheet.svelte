<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { copyText } from '../app/copy';
  import Differences from './Differences.svelte';
  import { makeRulesCode, type NamedRules, SHARED_RULES } from './link';
  import RulesEditor from './RulesEditor.svelte';
  import { saved, type HouseRules } from './saved.svelte';
  import { linkTo } from '$lib/ui/app/links';

  /** All that can be done with one saved set. */
  let { rules, onclose }: { rules: HouseRules & NamedRules; onclose: () => void } = $props();
  let step: 'menu' | 'edit' | 'share' | 'delete' = $state('menu');
  let status = $state('');

  const { name } = $derived(rules);
  const link = $derived(linkTo(SHARED_RULES + makeRulesCode(rules)));

  async function copyLink(): Promise<void> {
    status = (await copyText(link)) ? m.deck_link_copied() : m.deck_copy_failed();
  }

  function duplicate(): void {
    saved.save({ ...rules, id: undefined });
    onclose();
  }
</script>

{#if step === 'edit'}
  <RulesEditor {rules} onsave={() => {}} {onclose} />
{:else if step === 'delete'}
  <Confirm
    action={m.house_delete()}
    text={m.house_delete_text({ name })}
    onconfirm={() => saved.remove(rules)}
    {onclose}
  />
{:else if step === 'share'}
  <Sheet title={m.house_share()} {onclose}>
    <p>{m.house_share_text()}</p>
    <input class="field" readonly aria-label={m.house_link()} value={link} />
    <p class="mid good status" role="status">{status}</p>
    <button class="btn go" onclick={copyLink}>{m.deck_copy_link()}</button>
    {#if 'share' in navigator}
      <button class="btn" onclick={() => navigator.share({ title: name, url: link }).catch(() => {})}>
        <Icon name="share" size={18} />{m.deck_send()}
      </button>
    {/if}
  </Sheet>
{:else}
  <Sheet title={name} {onclose}>
    <div class="list">
      <button class="item" onclick={() => (step = 'edit')}><Icon name="sliders" />{m.house_edit()}</button>
      <button class="item" onclick={() => (step = 'share')}><Icon name="share" />{m.house_share()}</button>
      <button class="item" onclick={duplicate}><Icon name="copy" />{m.deck_duplicate()}</button>
      <button class="item" onclick={() => (step = 'delete')}><Icon name="trash" />{m.house_delete()}</button>
    </div>
    <Differences book={rules.book} options={rules.options} />
  </Sheet>
{/if}

<style>
  .status {
    min-height: 1.3em;
    margin-block: -4px;
  }
</style>
