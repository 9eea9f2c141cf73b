<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { PrimerPage } from './primer';

  let { pages, onclose }: { pages: PrimerPage[]; onclose: () => void } = $props();
  let wanted = $state(0);

  // The rules may change while it is read, and with them the number of pages.
  const index = $derived(Math.min(wanted, pages.length - 1));
  const { title, text, picture } = $derived(pages[index]);
  const isLast = $derived(index === pages.length - 1);
</script>

<Sheet title={m.room_primer()} {onclose}>
  {#key index}<div class="picture" aria-hidden="true"><picture.Drawing scene={picture.scene} /></div>{/key}
  <div class="words" aria-live="polite">
    <h3 class="row">
      <span class="num gold grow">{title}</span><small>
        {m.primer_page({ number: index + 1, count: pages.length })}
      </small>
    </h3>
    <p><SuitText {text} /></p>
  </div>
  {#snippet footer()}
    <button class="btn" disabled={index === 0} onclick={() => (wanted = index - 1)}>{m.back()}</button>
    <button class="btn go grow" onclick={() => (isLast ? onclose() : (wanted = index + 1))}>
      {isLast ? m.primer_back_to_seat() : m.learn_next()}
    </button>
  {/snippet}
</Sheet>

<style>
  .picture {
    display: grid;
    place-items: center;
    height: clamp(128px, 24dvh, 170px);
    border-radius: var(--r-panel);
    background: radial-gradient(var(--felt-hi), var(--felt-lo));
    container-type: size;
  }
  /* The buttons keep their place from page to page. */
  .words {
    min-height: 8.5rem;
  }
  .num {
    font-size: var(--t-title);
  }
  p {
    margin-top: var(--s1);
    font-size: 0.9375rem;
    font-weight: 400;
    line-height: 1.45;
  }
</style>
