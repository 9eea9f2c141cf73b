<script lang="ts">
  import { systemClock } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';

  /** The turn timer, if the table has one. */
  let { deadline }: { deadline: number | null } = $props();
  let seconds = $state(0);

  $effect(() => {
    if (deadline === null) return undefined;
    const until = deadline;
    const tick = (): number => (seconds = Math.max(0, Math.ceil((until - systemClock.now()) / 1000)));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  });
</script>

{#if deadline !== null}<span class={['tag', { red: seconds <= 5, plain: seconds > 5 }]} role="timer">
    {m.seconds_left({ seconds })}
  </span>{/if}
