<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { chosenLook, KIND_NAMES, LOOK_KINDS, lookName, ownedLooks, wear, type Look } from './looks';
  import Swatch from './Swatch.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={m.looks()} {onclose}>
  <p class="muted">{m.looks_note()}</p>
  {#each LOOK_KINDS.filter((kind) => ownedLooks(kind).length > 1) as kind (kind)}
    {#snippet swatch(look: Look)}<Swatch {kind} {look} />{/snippet}
    <div>
      <Choice
        label={KIND_NAMES[kind]()}
        options={ownedLooks(kind).map((look) => ({ value: look, label: lookName(kind, look) }))}
        value={chosenLook(kind)}
        onchange={(look) => wear(kind, look)}
        picture={kind === 'title' ? undefined : swatch}
      />
    </div>
  {/each}
</Sheet>

<style>
  div :global(.options) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    font-size: var(--t-small);
  }
</style>
