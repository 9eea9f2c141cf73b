<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import RulesPicker from '../../house/RulesPicker.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { RoomGame } from '../games';

  const TURN_SECONDS = [null, 15, 30, 60];

  let { game, terms, onchange }: { game: RoomGame; terms: Terms; onchange: (terms: Terms) => void } = $props();
</script>

<RulesPicker
  book={game.book}
  options={terms.options}
  name={terms.rulesName}
  onchange={(options, rulesName) => onchange({ ...terms, options, rulesName })}
/>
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
