<script lang="ts">
  import { cardIn } from '$lib/games/duel/pool';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Art from '../card/Art.svelte';

  interface Props {
    href: string;
    /** The id of the card whose picture stands for it. */
    emblem: string;
    title: string;
    note: string;
    /** How the player stands in it, in a few words. */
    status?: string;
    progress?: { done: number; of: number };
  }
  /** One way to duel, as the hub offers it. */
  let { href, emblem, title, note, status, progress }: Props = $props();
</script>

<a class="panel row" {href}>
  <Art card={cardIn({ foreign: [] }, emblem)} size={56} />
  <div class="grow">
    <div class="row between">
      <h2>{title}</h2>
      {#if progress}<span class="num gold">{progress.done}/{progress.of}</span>{/if}
    </div>
    <small>{note}</small>
    {#if status}<b class="gold">{status}</b>{/if}
    {#if progress}<div class="meter"><i style:width="{(100 * progress.done) / progress.of}%"></i></div>{/if}
  </div>
  <Icon name="next" size={18} />
</a>

<style>
  a {
    gap: var(--s3);
    padding-right: var(--s2);
    text-decoration: none;
  }
  h2 {
    font-size: 1.0625rem;
  }
  b {
    font-size: var(--t-small);
  }
  .meter {
    height: 5px;
    margin-top: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--ink-3);
  }
  i {
    display: block;
    height: 100%;
    background: var(--gold);
  }
  @media (hover: hover) {
    a:hover {
      background: var(--ink-2);
    }
  }
</style>
