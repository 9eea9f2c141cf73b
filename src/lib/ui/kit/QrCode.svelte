<script lang="ts">
  import encodeQR from 'qr';

  let { text, label }: { text: string; label: string } = $props();

  // The largest QR code holds 2,953 bytes.
  const rows = $derived(text.length < 2900 ? encodeQR(text, 'raw', { ecc: 'low', border: 3 }) : []);
  const path = $derived(rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg viewBox="0 0 {rows.length} {rows.length}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 10px;
    background: #fff;
    fill: #000;
  }
</style>
