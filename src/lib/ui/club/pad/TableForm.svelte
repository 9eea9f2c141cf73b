<script lang="ts">
  import * as v from 'valibot';
  import { daySchema } from '$lib/club/lines';
  import { foldName } from '$lib/club/roster';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '../../kit/Avatar.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Select from '../../kit/Select.svelte';
  import { namesIn } from '../manage/entrants';
  import RulesButton from '../manage/RulesButton.svelte';
  import type { TableDraft } from './draft.svelte';
  import { sizesFor } from './table';

  let { draft }: { draft: TableDraft } = $props();
  let typed = $state('');
  const names = $derived(namesIn(typed));
  const sought = $derived(names.length === 1 ? foldName(names[0]) : '');
  const offered = $derived(draft.everyone.filter(({ name }) => foldName(name).includes(sought)));
  const sizes = $derived(sizesFor(draft.book, draft.rules.options, draft.people.length));
  const isFull = $derived(draft.people.length >= draft.mostSeats);

  /** A name that is on the roster and not yet seated is that person. Once they are seated, it is a namesake. */
  function add(event: SubmitEvent): void {
    event.preventDefault();
    for (const name of names) {
      const known = draft.everyone.find(
        (entrant) => foldName(entrant.name) === foldName(name) && !draft.people.includes(entrant.id),
      );
      if (known) draft.toggle(known.id);
      else draft.add(name);
    }
    typed = '';
  }

  function toggle(id: string): void {
    draft.toggle(id);
    typed = '';
  }
</script>

<form class="row" onsubmit={add}>
  <input
    class="field"
    aria-label={m.pad_name()}
    placeholder={m.pad_name()}
    maxlength="300"
    autocomplete="off"
    enterkeyhint="enter"
    bind:value={typed}
  />
  <button class="btn" disabled={names.length === 0}>{m.club_add()}</button>
</form>
<div class="people" role="group" aria-label={m.pad_who()}>
  {#each offered as { id, name, avatar } (id)}
    {const seat = $derived(draft.people.indexOf(id))}
    <button class="opt" aria-pressed={seat >= 0} disabled={seat < 0 && isFull} onclick={() => toggle(id)}>
      {#if seat >= 0}<span class="seat num" aria-hidden="true">{seat + 1}</span>{:else}<Avatar
          id={avatar}
          size={24}
        />{/if}
      {name}
    </button>
  {/each}
</div>
<small role="status">
  {isFull ? m.pad_full({ count: draft.mostSeats }) : m.pad_who_note({ count: draft.mostSeats })}
</small>
{#if sizes.length > 1}
  <Choice
    label={m.pad_extra()}
    options={sizes.map(({ id, label }) => ({ value: id, label: label() }))}
    value={(sizes.find(({ id }) => id === draft.size) ?? sizes[0]).id}
    onchange={(id) => (draft.size = id)}
  />
{/if}
<RulesButton book={draft.book} rules={draft.rules} onchange={(rules) => (draft.rules = rules)} />
<div class="row details">
  {#if draft.people.length > 0}
    <div class="col grow">
      <span class="label">{m.pad_dealer()}</span>
      <div class="row">
        <Select
          label={m.pad_dealer()}
          options={draft.seated.map(({ id, name }) => ({ value: id, label: name }))}
          value={draft.table(0).dealer}
          onchange={(id) => (draft.dealer = id)}
        />
      </div>
    </div>
  {/if}
  <label class="col grow">
    <span class="label">{m.stats_date()}</span>
    <input
      class="field date"
      type="date"
      max="9999-12-31"
      value={draft.day}
      onchange={({ currentTarget: { value } }) => (draft.day = v.is(daySchema, value) ? value : '')}
    />
  </label>
</div>

<style>
  .people {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: var(--s1);
  }
  .opt {
    flex: 0 1 auto;
    gap: 7px;
    padding-inline: 10px var(--s3);
    overflow-wrap: anywhere;
  }
  .seat {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 24px;
    min-height: 24px;
    border-radius: 12px;
    background: var(--gold);
  }
  .details {
    flex-wrap: wrap;
  }
  .details > * {
    min-width: min(100%, 8.75rem);
  }
  .date {
    min-height: var(--tap);
    padding-inline: 10px;
    font-size: var(--t-body);
  }
</style>
