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
    /** The choices beside the button. */
    children: Snippet;
    /** The game's other pages, each of class `link`. */
    links?: Snippet;
  }
  let { title, tagline, play, onplay, colours, art, children, links }: Props = $props();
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
  {@render children()}
  {#if links}<div class="links">{@render links()}</div>{/if}
</section>

<style>
  section {
    --ink-1: var(--edge);
    --ink-2: #0005;
    gap: 10px;
    padding: 14px;
    overflow: hidden;
    border-radius: 20px;
    background: radial-gradient(circle at 78% 30%, var(--centre), var(--edge) 75%);
    box-shadow: inset 0 0 0 1px #ffffff22;
  }
  .top {
    display: flex;
    flex: 1;
    margin-bottom: 2px;
  }
  .words {
    z-index: 1;
    display: flex;
    flex-direction: column;
    gap: 10px;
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
  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    margin: -6px -10px -10px;
  }
  /* On a phone, both games' Play buttons must be in sight, so the upper tile does without its notes. */
  @media (max-width: 479px) {
    section:first-child :global(.opt small) {
      display: none;
    }
  }
  @media (max-width: 479px) and (max-height: 620px) {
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
