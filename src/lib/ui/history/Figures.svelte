<script lang="ts">
  let { figures }: { figures: { value: string; label: string; tone?: string }[] } = $props();
</script>

<dl class="row">
  {#each figures as { value, label, tone } (label)}
    <div class="grow mid">
      <dt>{label}</dt>
      <dd class={['num', tone, { long: value.length > 7 }]}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex-wrap: wrap;
    align-items: stretch;
    gap: var(--s1);
  }
  div {
    min-width: min-content;
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dt {
    color: var(--muted);
    font-size: var(--t-small);
  }
  dd {
    font-size: var(--t-title);
    line-height: 1.5rem;
  }
  .long {
    font-size: var(--t-body);
  }
</style>
