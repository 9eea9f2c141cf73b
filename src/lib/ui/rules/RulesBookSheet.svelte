<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import RulesBook from './RulesBook.svelte';

  let { game, options, onclose }: { game: string; options: unknown; onclose: () => void } = $props();
</script>

<Sheet title={m.rules_and_glossary()} {onclose}>
  <div class="col"><RulesBook {game} {options} depth={3} /></div>
</Sheet>

<style>
  /* The search box keeps its place, above a phone's keyboard, however little is found. */
  div {
    gap: var(--s3);
    min-height: 78dvh;
  }
</style>
