<script lang="ts">
  let { count }: { count: number } = $props();
</script>

<div aria-hidden="true">
  {#each { length: count }, index (index)}<span style:--place={index - (count - 1) / 2}></span>{/each}
</div>

<style>
  div {
    display: grid;
    font-size: calc(var(--card) * 0.6);
  }
  span {
    grid-area: 1 / 1;
    width: 1em;
    height: 1.42em;
    border-radius: 0.11em;
    background:
      repeating-linear-gradient(45deg, #0000 0 5px, #ffffff22 5px 6px),
      repeating-linear-gradient(-45deg, #0000 0 5px, #ffffff22 5px 6px), var(--back);
    box-shadow:
      inset 0 0 0 0.06em var(--paper),
      0 1px 4px #0008;
    transform: translateX(calc(var(--place) * 0.3em)) rotate(calc(var(--place) * 10deg));
    transition: transform var(--m-play) var(--ease);
    animation: pop-in var(--m-deal) var(--ease);
  }
</style>
