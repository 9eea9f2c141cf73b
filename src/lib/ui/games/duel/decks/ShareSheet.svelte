<script lang="ts">
  import { makeDeckCode, type SharedDeck } from '$lib/games/duel/decks/deck-link';
  import { writeDeck } from '$lib/games/duel/decks/deck-list';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { copyText } from '$lib/ui/app/copy';
  import { deckName } from './library.svelte';
  import { linkTo } from '$lib/ui/app/links';

  let { deck, onclose }: { deck: SharedDeck; onclose: () => void } = $props();
  const link = $derived(linkTo(`#/decks/shared/${makeDeckCode(deck)}`));
  const list = $derived(writeDeck(deck, getLocale()));
  let status = $state('');

  async function copy(text: string, done: string): Promise<void> {
    status = (await copyText(text)) ? done : m.deck_copy_failed();
  }
</script>

<Sheet title={m.deck_share()} {onclose}>
  <textarea class="field" rows="6" readonly aria-label={m.deck_list()} value={list}></textarea>
  <input class="field" readonly aria-label={m.deck_link()} value={link} />
  <p class="mid good" role="status">{status}</p>
  <div class="row">
    <button class="btn grow" onclick={() => copy(list, m.deck_list_copied())}>{m.deck_copy_list()}</button>
    <button class="btn go grow" onclick={() => copy(link, m.deck_link_copied())}>{m.deck_copy_link()}</button>
  </div>
  {#if 'share' in navigator}
    <button class="btn" onclick={() => navigator.share({ title: deckName(deck), url: link }).catch(() => {})}>
      <Icon name="share" size={18} />{m.deck_send()}
    </button>
  {/if}
</Sheet>

<style>
  .field {
    padding-block: 10px;
    font-size: var(--t-body);
    resize: none;
  }
  p {
    min-height: 1.3em;
    margin-block: -4px;
  }
</style>
