<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import RulesPicker from '../../house/RulesPicker.svelte';
  import SizePicker from '../../house/SizePicker.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { RoomGame } from '../games';
  import { atSize, sizeOf, withRules } from '../table-size';

  const TURN_SECONDS = [null, 15, 30, 60];

  interface Props {
    game: RoomGame;
    terms: Terms;
    /** False where the rules are not the player's to choose. */
    hasRules?: boolean;
    onchange: (terms: Terms) => void;
  }
  let { game, terms, hasRules = true, onchange }: Props = $props();
  const size = $derived(sizeOf(game.book, terms));
</script>

{#if hasRules}
  <RulesPicker
    book={game.book}
    options={terms.chosenOptions ?? terms.options}
    name={terms.rulesName}
    onchange={(options, rulesName) => onchange(withRules(game.book, terms, options, rulesName))}
  />
{/if}
{#if game.book.sizing && size}
  <SizePicker sizing={game.book.sizing} {size} onchange={(next) => onchange(atSize(game.book, terms, next))} />
{/if}
<Choice
  label={m.match_length()}
  options={game.lengths.map((value) => ({ value, label: game.lengthName(value) }))}
  value={terms.length}
  onchange={(length) => onchange({ ...terms, length })}
/>
<Choice
  label={m.room_timer()}
  options={TURN_SECONDS.map((value) => ({
    value,
    label: value === null ? m.room_timer_off() : m.seconds_left({ seconds: value }),
  }))}
  value={terms.turnSeconds}
  onchange={(turnSeconds) => onchange({ ...terms, turnSeconds })}
/>
<div class="list">
  <Switch label={m.room_hints()} checked={terms.hints ?? false} onchange={(hints) => onchange({ ...terms, hints })} />
</div>
