<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import RulesChoice from '$lib/ui/house/RulesChoice.svelte';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { LENGTHS, chooseForDuel, duelChoices, lengthName } from './choices';
  import { PRESET_CHOICES } from './house-rules';
</script>

<section class="panel col">
  <RulesChoice
    game="duel"
    presets={PRESET_CHOICES}
    preset={duelChoices().preset}
    onchange={(preset) => chooseForDuel({ preset })}
  />
  <Choice
    hideLabel
    label={m.match_length()}
    options={LENGTHS.map((value) => ({ value, label: lengthName(value) }))}
    value={duelChoices().length}
    onchange={(length) => chooseForDuel({ length })}
  />
</section>
