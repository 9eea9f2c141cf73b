<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';

  interface Props {
    title: string;
    tagline: string;
    /** The label of the button that starts a game at once. */
    play: string;
    onplay: () => Promise<void>;
    /** The centre and the edge of the ground. */
    colours: [string, string];
    art: Snippet;
    /** What the button starts, in a few words each. */
    chosen: string[];
    onsetup: () => void;
  }
  let { title, tagline, play, onplay, colours, art, chosen, onsetup }: Props = $props();
  let starting = $state(false);
  let failed = $state(false);

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    failed = await onplay().then(
      () => false,
      () => true,
    );
    starting = false;
  }
</script>

<section class="col" style:--centre={colours[0]} style:--edge={colours[1]} aria-label={title}>
  <div class="top">
    <div class="words">
      <div>
        <h2>{title}</h2>
        <p>{tagline}</p>
      </div>
      <button class="btn go" aria-busy={starting} onclick={start}><Icon name="play" size={14} />{play}</button>
    </div>
    <div class="art" aria-hidden="true">{@render art()}</div>
  </div>
  {#if failed}<p role="alert">{m.page_failed()}</p>{/if}
  <button class="chosen row" aria-haspopup="dialog" onclick={onsetup}>
    <Icon name="sliders" size={16} />
    <span class="unseen">{m.home_change({ game: title })}:</span>
    <span class="grow">
      {#each chosen as part, index (index)}{index > 0 ? ' · ' : ''}<bdi>{part}</bdi>{/each}
    </span>
    <Icon name="next" size={16} />
  </button>
</section>

<style>
  section {
    gap: 10px;
    padding: 10px 14px 0;
    overflow: hidden;
    border-radius: 20px;
    background: radial-gradient(circle at 78% 30%, var(--centre), var(--edge) 75%);
    box-shadow: inset 0 0 0 1px #ffffff22;
  }
  .top {
    display: flex;
    flex: 1;
  }
  .words {
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 8px;
    align-items: flex-start;
    justify-content: space-between;
    max-width: max(58%, 10rem);
    padding-right: 6px;
  }
  h2 {
    font-size: var(--t-hero);
  }
  p {
    margin-top: 2px;
    color: #e2eae4;
    text-wrap-style: balance;
    font-size: 0.8125rem;
  }
  .btn {
    white-space: nowrap;
  }
  .chosen {
    z-index: 1;
    min-height: var(--tap);
    margin: 0 -14px;
    padding: 2px 10px 2px 14px;
    border-radius: 0 0 20px 20px;
    background: #0004;
    font-size: 0.8125rem;
    font-weight: 650;
    text-align: start;
    outline-offset: -4px;
    overflow-wrap: anywhere;
  }
  bdi {
    display: inline-block;
  }
  @media (max-width: 479px) and (max-height: 680px) {
    h2 + p {
      display: none;
    }
  }
  .art {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    container-type: inline-size;
  }
</style>
