<script lang="ts">
  import { percent } from './words';

  /** `share` is from 0 to 1. */
  let { label, share }: { label: string; share: number } = $props();
</script>

<label class="col grow">
  <span class="row between"><b>{label}</b><span class="muted" aria-hidden="true">{percent(share)}</span></span>
  <progress value={share}></progress>
</label>
