<script lang="ts">
  import { KING, QUEEN } from '$lib/games/mighty/cards';

  let { rank, shape }: { rank: number; shape: string } = $props();
  const GILT = '#e3ac35';
</script>

{#snippet face()}
  <path d="M23 28h22v13a11 11 0 01-22 0z" fill="#f3d5b0" />
  <path d="M28 37h3M37 37h3" stroke="#171a21" stroke-width="1.8" stroke-linecap="round" />
{/snippet}

<svg viewBox="0 0 60 80" fill="currentColor">
  <path d="M4 80c0-19 12-27 30-27 12 0 21 3 26 10v17z" />
  <path d="M17 57q17 11 34 0" fill="none" stroke={GILT} stroke-width="3" />
  {#if rank === KING}
    <path d="M19 28h30v20H19z" />
    {@render face()}
    <path d="M22 42l7 2 5-2 5 2 7-2c0 9-6 14-12 17-6-3-12-8-12-17z" fill="#d9d2c0" />
    <path d="M20 30l-3-19 10 8 7-13 7 13 10-8-3 19z" fill={GILT} />
  {:else if rank === QUEEN}
    <path d="M34 21c-19 0-15 20-20 32h40c-5-12-1-32-20-32z" />
    {@render face()}
    <path d="M22 34c6 0 10-3 12-6 2 3 6 6 12 6v-8H22z" />
    <path d="M31 45q3 2.5 6 0" stroke="#c01d2e" stroke-width="2" fill="none" />
    <path d="M23 25l-2-11 8 5 5-9 5 9 8-5-2 11z" fill={GILT} />
  {:else}
    <path d="M19 29h30v18H19zM38 22C39 12 46 7 56 7c0 9-6 15-14 17z" fill={GILT} />
    {@render face()}
    <path d="M31 45h6" stroke="#171a21" stroke-width="1.4" />
    <path d="M15 31c0-16 36-17 37-2z" />
  {/if}
  <path transform="translate(27.5 65.5) scale(.13)" fill="#fdf9ee" d={shape} />
</svg>

<style>
  svg {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 0.72em;
    height: 0.96em;
    border-bottom-right-radius: 0.11em;
  }
</style>
