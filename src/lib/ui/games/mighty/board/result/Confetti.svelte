<script lang="ts">
  /** One burst from the middle of whatever holds it. */
  let { pieces }: { pieces: number } = $props();

  const COLOURS = ['--gold', '--paper', '--good', '--defence', '--bad'];
  /** Spreads any number of pieces evenly. */
  const GOLDEN_ANGLE = 137.5;
</script>

<div aria-hidden="true">
  {#each { length: pieces }, index (index)}
    <i
      style:background="var({COLOURS[index % COLOURS.length]})"
      style:--angle="{index * GOLDEN_ANGLE}deg"
      style:--distance="{70 + ((index * 37) % 80)}px"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 45%;
    left: 50%;
    pointer-events: none;
  }
  i {
    position: absolute;
    width: 7px;
    height: 11px;
    border-radius: 2px;
    opacity: 0;
    animation: burst 900ms var(--ease);
  }
  @keyframes burst {
    0%,
    55% {
      opacity: 1;
    }
    from {
      transform: rotate(var(--angle)) translateX(0) rotate(0deg);
    }
    to {
      transform: rotate(var(--angle)) translateX(var(--distance)) rotate(300deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    div {
      display: none;
    }
  }
</style>
