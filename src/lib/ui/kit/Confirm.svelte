<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Sheet from './Sheet.svelte';

  /** Asks before something that cannot be taken back. `action` names it. */
  let {
    action,
    text,
    onconfirm,
    onclose,
  }: { action: string; text: string; onconfirm: () => void; onclose: () => void } = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Sheet title={action} {onclose}>
  <p>{text}</p>
  <div class="row">
    <button class="btn grow" onclick={onclose}>{m.cancel()}</button>
    <button class="btn go grow" onclick={confirm}>{action}</button>
  </div>
</Sheet>
