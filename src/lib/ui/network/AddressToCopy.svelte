<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import { copyText } from '../app/copy';

  let { address, oncopy }: { address: string; oncopy: () => void } = $props();
  let copied = $state(false);

  async function copy(): Promise<void> {
    copied = await copyText(address);
    if (copied) oncopy();
  }
</script>

<div class="row">
  <input
    class="field"
    readonly
    value={address}
    aria-label={m.chat_app_address()}
    onfocus={(event) => event.currentTarget.select()}
    {oncopy}
  />
  <button class="btn" onclick={copy}><Icon name={copied ? 'check' : 'copy'} size={18} />{m.room_copy_link()}</button>
</div>
<span class="unseen" role="status">{copied ? m.room_copied() : ''}</span>
