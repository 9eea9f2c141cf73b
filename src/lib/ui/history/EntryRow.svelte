<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Entry } from '$lib/records/entry';
  import IconButton from '../kit/IconButton.svelte';
  import { replayAddress } from './addresses';
  import { place } from './browsing.svelte';
  import type { LoadedHistory } from './game-histories';
  import { helpIn, resultAt } from './words';

  let { entry, gameHistory, ondetails }: { entry: Entry; gameHistory: LoadedHistory; ondetails: () => void } = $props();
  const address = $derived(replayAddress(entry));

  function leave(): void {
    place.opened = address;
  }

  function comeBack(link: HTMLElement): void {
    if (place.opened !== address) return;
    place.opened = null;
    link.focus();
  }
</script>

<li class="row" data-testid="history-entry">
  <a class="item grow" href={address} onclick={leave} {@attach comeBack}>
    <gameHistory.Emblem {entry} />
    <span class="grow">
      <span class="title">{gameHistory.title(entry)}</span>
      <small>{[gameHistory.detail(entry), ...helpIn(entry)].join(' · ')}</small>
    </span>
    {#if entry.seat !== null && entry.results[entry.seat] !== 'out'}
      {const { text, tone } = $derived(resultAt(entry, entry.seat, gameHistory))}
      <b class={[tone, { score: gameHistory.scored }]}>{text}</b>
    {/if}
  </a>
  <IconButton icon="more" label={m.history_details()} onclick={ondetails} />
</li>

<style>
  li {
    gap: 0;
    margin-right: -10px;
    border-top: 1px solid #ffffff12;
    color: var(--muted);
  }
  a {
    gap: 10px;
    min-height: 62px;
    color: var(--text);
  }
  .title {
    overflow-wrap: anywhere;
    font-size: min(1em, 0.2rem + 3.1vw);
    font-weight: 700;
    line-height: 1.2;
  }
  .score {
    font-size: 1.125rem;
  }
</style>
