<script lang="ts">
  let { guard = false }: { guard?: boolean } = $props();
</script>

<span class={['back', { guard }]} aria-hidden="true">
  <svg viewBox="0 0 40 40">
    <path d="M20 2l15.6 9v18L20 38 4.4 29V11z" fill="#211c52" />
    <path d="M20 10l7 10-7 10-7-10z" fill="currentColor" />
  </svg>
</span>

<style>
  .back {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border: 2px solid #8f86d8;
    border-radius: calc(var(--w) * 0.13);
    background:
      repeating-conic-gradient(#ffffff0d 0 10deg, #0000 0 20deg), radial-gradient(circle, #3a3190, #211c52 85%);
    box-shadow: var(--ring, 0 3px 8px #0009);
    color: #c9c2ff;
  }
  .guard {
    border-color: var(--defence);
    border-radius: 10% 10% 50% 50% / 7% 7% 25% 25%;
  }
  svg {
    width: 56%;
    stroke: currentColor;
    stroke-width: 1.6;
  }
</style>
