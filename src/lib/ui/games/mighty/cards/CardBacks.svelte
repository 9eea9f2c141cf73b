<script lang="ts">
  let { count }: { count: number } = $props();
</script>

<div aria-hidden="true">
  {#each { length: count }, index (index)}<span class="card-back" style:--place={index - (count - 1) / 2}></span>{/each}
</div>

<style>
  div {
    display: grid;
    font-size: calc(var(--card) * 0.6);
  }
  span {
    grid-area: 1 / 1;
    transform: translateX(calc(var(--place) * 0.3em)) rotate(calc(var(--place) * 10deg));
    transition: transform var(--m-play) var(--ease);
    animation: pop-in var(--m-deal) var(--ease);
  }
</style>
