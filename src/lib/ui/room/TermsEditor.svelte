<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import { presetOf } from './games';
  import type { RoomGame } from './room-game';

  const TURN_SECONDS = [null, 15, 30, 60];

  let { game, terms, onchange }: { game: RoomGame; terms: Terms; onchange: (terms: Terms) => void } = $props();
  const preset = $derived(presetOf(game, terms.options));
</script>

<div class="col">
  <Choice
    label={m.rules()}
    options={game.presets.map(({ label }, value) => ({ value, label: label() }))}
    value={preset ? game.presets.indexOf(preset) : -1}
    onchange={(index) => onchange({ ...terms, options: game.presets[index].options })}
  />
  <small>{preset?.note()}</small>
</div>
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
