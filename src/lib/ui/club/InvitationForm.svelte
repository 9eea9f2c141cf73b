<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { CLUBS } from '../history/addresses';
  import Sheet from '../kit/Sheet.svelte';

  const LINK = /#\/clubs\/join\/([\w.-]+)/;

  /** On an iPhone a link opens in Safari, so the way into the installed app is to paste it. */
  let { onclose }: { onclose: () => void } = $props();
  let pasted = $state('');
  const code = $derived(LINK.exec(pasted.normalize('NFKC'))?.[1]);

  function open(event: SubmitEvent): void {
    event.preventDefault();
    void goto(`${CLUBS}/join/${code}`);
  }
</script>

<Sheet title={m.club_join_one()} {onclose}>
  <p>{m.club_join_text()}</p>
  <form class="col" onsubmit={open}>
    <input class="field" aria-label={m.club_link()} placeholder={m.club_link()} maxlength="4000" bind:value={pasted} />
    {#if pasted.trim() !== '' && !code}<p class="bad" role="alert">{m.club_link_bad()}</p>{/if}
    <button class="btn go" disabled={!code}>{m.join()}</button>
  </form>
</Sheet>
