<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { ACE, HEARTS, JOKER, KING, SPADES, cardOf } from '$lib/games/mighty/cards';
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '$lib/ui/app/players';
  import { profile } from '$lib/ui/app/profile.svelte';
  import RulesChoice from '$lib/ui/home/RulesChoice.svelte';
  import Tile from '$lib/ui/home/Tile.svelte';
  import Select from '$lib/ui/kit/Select.svelte';
  import { MATCH_LENGTHS, PRESET_WORDS, lengthName, playMighty, readChoices, type Choices } from './choices';
  import Fan from './cards/Fan.svelte';

  const choices = $derived(readChoices(profile.settings.choices.mighty));
  const choose = (change: Partial<Choices>): void => profile.amend('mighty', change);
</script>

<Tile
  title={m.mighty()}
  tagline={m.mighty_tagline()}
  play={m.play_mighty()}
  onplay={playMighty}
  colours={['#17705a', '#0c4638']}
>
  {#snippet art()}<div class="cards"><Fan cards={[JOKER, cardOf(HEARTS, KING), cardOf(SPADES, ACE)]} /></div>{/snippet}
  <RulesChoice
    game="mighty"
    presets={(['nts', 'standard'] as const).map((value) => ({ value, ...PRESET_WORDS[value] }))}
    preset={choices.preset}
    onchange={(preset) => choose({ preset })}
  />
  <div class="row">
    <Select
      label={m.match_length()}
      options={MATCH_LENGTHS.map((value) => ({ value, label: lengthName(value) }))}
      value={choices.length}
      onchange={(length) => choose({ length })}
    />
    <Select
      label={m.bot_level()}
      options={BOT_LEVELS.map((value) => ({ value, label: levelName(value) }))}
      value={choices.level}
      onchange={(level) => choose({ level })}
    />
  </div>
  {#snippet links()}<a class="link" href="#/house/mighty">{m.house_rules()}</a>{/snippet}
</Tile>

<style>
  .cards {
    --card: min(42cqw, 13vh, 100px);
  }
</style>
