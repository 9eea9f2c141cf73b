<script lang="ts">
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import CardRow from '../../cards/CardRow.svelte';

  let { view }: { view: View } = $props();
</script>

<div class="row">
  {#each [{ name: m.kitty(), cards: view.kitty }, { name: m.discards(), cards: view.discards }] as { name, cards }, index (index)}
    <div class="col grow">
      <h2 class="label">{name}</h2>
      <CardRow {view} {cards} />
    </div>
  {/each}
</div>

<style>
  .col {
    --card: 28px;
    gap: var(--s1);
    align-items: center;
  }
</style>
