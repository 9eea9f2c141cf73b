<script lang="ts">
  import type { Shown } from './parts';
  import { rest } from './rest';

  let { live, close }: Pick<Shown, 'live'> & { close: () => void } = $props();
</script>

{#if rest.module && live.snapshot.view}<rest.module.HandMenu {live} view={live.snapshot.view} {close} />{/if}
