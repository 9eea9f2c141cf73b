<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '$lib/ui/app/players';
  import Tile from '$lib/ui/home/Tile.svelte';
  import { rulesInUse } from '$lib/ui/house/chosen';
  import { PRESET_WORDS, duelChoices, lengthName } from './choices';
  import serpent from './pictures/sea-serpent.svg?no-inline';
  import wyrm from './pictures/spiked-dragon-head.svg?no-inline';

  let { onsetup }: { onsetup: () => void } = $props();

  const { preset, length, level } = $derived(duelChoices());
  const rules = $derived(rulesInUse('duel')?.name ?? PRESET_WORDS.find(({ value }) => value === preset)?.label() ?? '');
</script>

<Tile
  title={m.duel()}
  tagline={m.duel_tagline()}
  play={m.play_duel()}
  onplay={async () => (await import('./start')).playAsChosen()}
  chosen={[rules, lengthName(length), levelName(level)]}
  {onsetup}
  colours={['#3b3a8c', '#17173a']}
>
  {#snippet art()}
    <div class="row"><span><img src={serpent} alt="" />2500</span><span><img src={wyrm} alt="" />3000</span></div>
  {/snippet}
</Tile>

<style>
  span {
    width: min(44cqw, 11vh, 104px);
    overflow: hidden;
    border: 2px solid #6fd6f0;
    border-radius: 9px;
    background: #0b0b18;
    box-shadow: 0 3px 8px #0009;
    font: 800 min(11cqw, 2.6vh, 20px) / 1.6 var(--font);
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
