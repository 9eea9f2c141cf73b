<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import KoreanName from './KoreanName.svelte';
  import type { Difference } from './words';

  let { differences }: { differences: Difference[] } = $props();
</script>

<dl>
  {#each differences as { control, value, usual } (control)}
    <div class={{ long: value.length + usual.length > 14 }}>
      <dt>{control.label()} <KoreanName term={control.term} /></dt>
      <dd><b>{value}</b> <small>{m.house_usually({ value: usual })}</small></dd>
    </div>
  {/each}
</dl>

<style>
  dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s3);
    align-items: center;
    justify-content: space-between;
    padding-block: 6px;
  }
  dl > div + div {
    border-top: 1px solid #ffffff12;
  }
  dt {
    flex: 1 1 9rem;
  }
  dd {
    margin-left: auto;
    flex: none;
    text-align: end;
  }
  dl > .long {
    display: block;
  }
  .long dd {
    text-align: start;
  }
  b {
    color: var(--gold-hi);
  }
</style>
