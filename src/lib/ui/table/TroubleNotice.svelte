<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { Member, Trouble } from '$lib/table/table';
  import { listed } from '../app/formats';
  import { nameOf } from '../app/players';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';

  /** Says why the table is not moving, and leaves it in sight. */
  let { trouble, actions }: { trouble: Trouble; actions?: Snippet<[trouble: Trouble]> } = $props();
  let seconds = $state(0);
  let folded = $state(false);

  const kind = $derived(trouble.kind);
  const names = (members: Member[]): string => listed(members.map(nameOf));

  $effect(() => {
    if (kind !== 'noMajority') return undefined;
    const since = performance.now();
    const timer = setInterval(() => (seconds = Math.floor((performance.now() - since) / 1000)), 500);
    return () => {
      clearInterval(timer);
      seconds = 0;
      folded = false;
    };
  });
  const pausedFor = $derived(
    m.room_paused_for({ time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` }),
  );
</script>

{#if trouble.kind === 'takingOver'}
  <div class="sheet col" data-testid="trouble">
    <div class="head row" role="status">
      {#if trouble.claimant}<Avatar id={trouble.claimant.avatar} size={48} />{:else}<span class="disc">
          <Icon name="crown" />
        </span>{/if}
      <div>
        <h2>{trouble.claimant ? m.room_taking_over({ name: nameOf(trouble.claimant) }) : m.room_choosing_host()}</h2>
        <p class="muted">
          {trouble.formerHost ? m.room_host_quiet({ name: nameOf(trouble.formerHost) }) : ''}
          {m.room_same_card()}
        </p>
      </div>
    </div>
    <div class="steps col">
      <p class="row"><span class="done"><Icon name="check" size={14} /></span>{m.room_moves_safe()}</p>
      <p class="row"><span class="spinner"></span><b>{m.room_restoring()}</b></p>
    </div>
  </div>
{:else if trouble.kind === 'noMajority' && !folded}
  <div class="sheet col" data-testid="trouble">
    <div class="head row">
      <span class="disc"><Icon name="pause" /></span>
      <div>
        <h2>{pausedFor}</h2>
        <p class="muted" role="status">
          {(trouble.midHand ? m.room_missing : m.trouble_waiting)({ names: names(trouble.missing) })}
        </p>
      </div>
    </div>
    <button class="btn go" onclick={() => (folded = true)}>{m.room_keep_waiting()}</button>
    {@render actions?.(trouble)}
  </div>
{:else}
  <div class="strip row" data-testid="trouble">
    <span class="spinner"></span>
    <b class="grow" role="status">
      {#if trouble.kind === 'waitingFor'}{m.trouble_waiting({ names: names(trouble.members) })}
      {:else if trouble.kind === 'noMajority'}{m.trouble_paused({ names: names(trouble.missing) })}
      {:else if trouble.kind === 'notSaved'}{m.trouble_not_saved()}
      {:else}{m.trouble_connecting()}{/if}
    </b>
    {#if trouble.kind === 'noMajority'}
      <button class="btn sm" onclick={() => (folded = false)}>{m.room_options()}</button>
    {:else}
      {@render actions?.(trouble)}
    {/if}
  </div>
{/if}

<style>
  .sheet,
  .strip {
    position: absolute;
    z-index: 30;
    margin: auto;
    background: var(--ink-1);
  }
  .sheet {
    inset: auto 0 0;
    gap: var(--s3);
    max-width: 480px;
    padding: var(--s4) var(--s3);
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    box-shadow:
      0 -1px #ffffff26,
      0 -8px 20px #0008;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  .strip {
    inset: 56px var(--s3) auto;
    flex-wrap: wrap;
    justify-content: flex-end;
    max-width: 420px;
    min-height: var(--tap);
    padding: var(--s1) 6px 6px var(--s3);
    border-radius: var(--r-panel);
    box-shadow:
      0 0 0 1.5px var(--gold-lo),
      0 6px 18px #000a;
    animation: fade-in var(--m-sheet);
  }
  .strip b {
    flex-basis: 7.5rem;
  }
  .head {
    gap: var(--s3);
    overflow-wrap: anywhere;
  }
  .steps {
    gap: var(--s3);
    padding: var(--s3);
    border-radius: var(--r-control);
    background: var(--ink-2);
  }
  .disc,
  .done {
    display: grid;
    flex: none;
    place-items: center;
    border-radius: 50%;
  }
  .disc {
    width: 48px;
    height: 48px;
    background: var(--ink-3);
    color: var(--gold);
  }
  .done {
    width: 20px;
    height: 20px;
    background: var(--good);
    color: var(--on-light);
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
  @media (prefers-reduced-motion: reduce) {
    .spinner {
      animation: none;
    }
  }
</style>
