<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { ACE, HEARTS, JOKER, KING, SEATS, SPADES, cardOf } from '$lib/games/mighty/cards';
  import { PRESETS } from '$lib/games/mighty/options';
  import { m } from '$lib/paraglide/messages';
  import { botPlayer, levelName } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Tile from '../home/Tile.svelte';
  import Choice from '../kit/Choice.svelte';
  import Select from '../kit/Select.svelte';
  import { MATCH_LENGTHS, PRESET_WORDS, lengthName, readChoices, type Choices } from './choices';
  import Fan from './Fan.svelte';

  const choices = $derived(readChoices(profile.settings.choices.mighty));
  const choose = (change: Partial<Choices>): void => profile.choose('mighty', { ...choices, ...change });

  async function play(): Promise<void> {
    const { startSolo } = await import('../table/solo');
    await startSolo({
      game: 'mighty',
      options: PRESETS[choices.preset],
      length: choices.length,
      bots: Array.from({ length: SEATS - 1 }, (_, index) => botPlayer(index, choices.level)),
    });
  }
</script>

<Tile
  title={m.mighty()}
  tagline={m.mighty_tagline()}
  play={m.play_mighty()}
  onplay={play}
  colours={['#17705a', '#0c4638']}
>
  {#snippet art()}<div class="cards"><Fan cards={[JOKER, cardOf(HEARTS, KING), cardOf(SPADES, ACE)]} /></div>{/snippet}
  <Choice
    hideLabel
    label={m.rules()}
    options={(['nts', 'standard'] as const).map((value) => ({
      value,
      label: PRESET_WORDS[value].label(),
      note: PRESET_WORDS[value].note(),
    }))}
    value={choices.preset}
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
</Tile>

<style>
  .cards {
    --card: min(42cqw, 13vh, 100px);
  }
</style>
