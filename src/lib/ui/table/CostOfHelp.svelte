<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';

  let { cost, accept, onclose }: { cost: string; accept: () => void; onclose: () => void } = $props();
</script>

<Sheet title={m.help_title()} {onclose}>
  <p>{cost}</p>
  <div class="row">
    <button class="btn grow" onclick={accept}>{m.help_accept()}</button>
    <button class="btn go grow" onclick={onclose}>{m.help_decline()}</button>
  </div>
</Sheet>
