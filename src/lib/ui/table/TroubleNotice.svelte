<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Member, Trouble } from '$lib/table/table';
  import { nameOf } from '../app/players';

  let { trouble, actions }: { trouble: Trouble; actions?: Snippet<[trouble: Trouble]> } = $props();

  const names = (members: Member[]): string => members.map(nameOf).join(', ');
  const text = $derived.by(() => {
    switch (trouble.kind) {
      case 'waitingFor':
        return m.trouble_waiting({ names: names(trouble.members) });
      case 'takingOver':
        return trouble.claimant ? m.trouble_taking_over({ name: nameOf(trouble.claimant) }) : m.trouble_electing();
      case 'noMajority':
        return m.trouble_paused({ names: names(trouble.missing) });
      case 'notSaved':
        return m.trouble_not_saved();
      default:
        return m.trouble_connecting();
    }
  });
</script>

<div class="panel col" data-testid="trouble">
  <p class="row" role="status"><span class="spinner"></span><b>{text}</b></p>
  {@render actions?.(trouble)}
</div>

<style>
  .panel {
    position: absolute;
    z-index: 30;
    top: 56px;
    right: var(--s3);
    left: var(--s3);
    max-width: 420px;
    margin: auto;
    box-shadow:
      0 0 0 1.5px var(--gold-lo),
      0 6px 18px #000a;
    animation: fade-in var(--m-sheet);
  }
  .spinner {
    flex: none;
    width: 20px;
    height: 20px;
    border: 3px solid var(--ink-3);
    border-top-color: var(--gold);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
