<script lang="ts">
  import type { Verdict } from '$lib/analysis/review';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import type { Coach } from './coach';

  let { coach, verdict }: { coach: Coach; verdict: Verdict } = $props();
</script>

{#if verdict.mark === 'mistake'}
  <span class="tag red">{m.coach_cost({ cost: coach.cost(verdict.cost) })}</span>
{:else if verdict.mark === 'praise'}
  <span class="tag green">{m.coach_well_found({ gain: coach.cost(verdict.contrast.gain) })}</span>
{:else}
  <span class="good" role="img" aria-label={m.coach_fine()}><Icon name="check" size={18} /></span>
{/if}
