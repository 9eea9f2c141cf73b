<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Door } from '../games/game-ui';
  import { GAMES } from '../games/registry';
  import Icon from '../kit/Icon.svelte';

  /** `hasLessons` is false while the welcome leads to them. */
  let { hasLessons }: { hasLessons: boolean } = $props();

  const doors: Door[] = $derived([
    ...GAMES.flatMap((game) => game.doors),
    ...(hasLessons ? [{ address: '#/learn', icon: 'bulb', label: m.learn_to_play } as const] : []),
    { address: '#/rules', icon: 'book', label: m.rules_and_glossary },
  ]);
</script>

<nav aria-label={m.home_more()}>
  {#each doors as { address, icon, label, colour } (address)}
    <a href={address}><span style:color={colour}><Icon name={icon} /></span>{label()}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  a {
    display: flex;
    flex: 1 1 calc(25% - var(--s2));
    flex-direction: column;
    gap: 3px;
    align-items: center;
    min-width: min-content;
    min-height: 62px;
    padding: 9px var(--s1) var(--s2);
    border-radius: var(--r-control);
    background: var(--ink-1);
    box-shadow: inset 0 0 0 1px #ffffff12;
    font-size: var(--t-small);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  span {
    display: flex;
    color: var(--gold);
  }
  @media (min-width: 740px) {
    a {
      flex-basis: 0;
    }
  }
  @media (hover: hover) {
    a:hover {
      background: var(--ink-2);
    }
  }
</style>
