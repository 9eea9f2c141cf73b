<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '$lib/ui/app/players';
  import RulesChoice from '$lib/ui/home/RulesChoice.svelte';
  import Tile from '$lib/ui/home/Tile.svelte';
  import Select from '$lib/ui/kit/Select.svelte';
  import { LENGTHS, PRESET_WORDS, chooseForDuel, duelChoices, lengthName } from './choices';
  import serpent from './pictures/sea-serpent.svg?no-inline';
  import wyrm from './pictures/spiked-dragon-head.svg?no-inline';

  const choices = $derived(duelChoices());
</script>

<Tile
  title={m.duel()}
  tagline={m.duel_tagline()}
  play={m.play_duel()}
  onplay={async () => (await import('./start')).playAsChosen()}
  colours={['#3b3a8c', '#17173a']}
>
  {#snippet art()}
    <div class="row"><span><img src={serpent} alt="" />2500</span><span><img src={wyrm} alt="" />3000</span></div>
  {/snippet}
  <RulesChoice
    game="duel"
    presets={PRESET_WORDS}
    preset={choices.preset}
    onchange={(preset) => chooseForDuel({ preset })}
  />
  <div class="row">
    <Select
      label={m.match_length()}
      options={LENGTHS.map((value) => ({ value, label: lengthName(value) }))}
      value={choices.length}
      onchange={(length) => chooseForDuel({ length })}
    />
    <Select
      label={m.bot_level()}
      options={BOT_LEVELS.map((value) => ({ value, label: levelName(value) }))}
      value={choices.level}
      onchange={(level) => chooseForDuel({ level })}
    />
  </div>
  {#snippet links()}
    <a class="link" href="#/decks">{m.decks()}</a>
    <a class="link" href="#/duel/ladder">{m.ladder()}</a>
    <a class="link" href="#/duel/one-phone">{m.one_phone()}</a>
    <a class="link" href="#/house/duel">{m.house_rules()}</a>
  {/snippet}
</Tile>

<style>
  span {
    width: min(44cqw, 104px);
    overflow: hidden;
    border: 2px solid #6fd6f0;
    border-radius: 9px;
    background: #0b0b18;
    box-shadow: 0 3px 8px #0009;
    font: 800 min(11cqw, 20px) / 1.6 var(--font);
    text-align: center;
    rotate: -6deg;
  }
  span + span {
    margin: -10px 0 0 -7px;
    border-color: #ffa45e;
    rotate: 6deg;
  }
  img {
    display: block;
    width: 100%;
    padding: 16% 9%;
    background: radial-gradient(#1673a8, #0a2a4a);
  }
  span + span img {
    background: radial-gradient(#c2461c, #4a1410);
  }
</style>
