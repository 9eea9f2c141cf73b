<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
</script>

<div class="on-paper row">
  <a class="item grow" href="#/learn">
    <Icon name="book" size={26} /><span><b>{m.learn_to_play()}</b><small>{m.learn_welcome()}</small></span>
  </a>
  <IconButton icon="close" label={m.learn_know_already()} onclick={() => profile.choose('welcomed', true)} />
</div>

<style>
  div {
    --ink-2: #0001;
    gap: 0;
    border-radius: var(--r-panel);
    background: var(--paper);
  }
  a {
    min-height: 52px;
    padding-left: 14px;
    border-radius: inherit;
  }
  div :global(:focus-visible) {
    outline-color: var(--on-light);
    outline-offset: -5px;
  }
</style>
