<script lang="ts">
  import { ACE, HEARTS, JOKER, KING, SPADES, cardOf } from '$lib/games/mighty/cards';
  import { USUAL_OPTIONS } from '$lib/games/mighty/options';
  import { m } from '$lib/paraglide/messages';
  import { levelName } from '$lib/ui/app/players';
  import Tile from '$lib/ui/home/Tile.svelte';
  import Fan from './cards/Fan.svelte';
  import { chosenRules, lengthName, mightyChoices, playMighty } from './choices';

  let { onsetup }: { onsetup: () => void } = $props();

  const { length, level } = $derived(mightyChoices());
  const { name, options } = $derived(chosenRules());
  const size = $derived(options.seats === USUAL_OPTIONS.seats ? [] : [m.players({ count: options.seats })]);
</script>

<Tile
  title={m.mighty()}
  tagline={m.mighty_tagline()}
  play={m.play_mighty()}
  onplay={playMighty}
  chosen={[name, ...size, lengthName(length), levelName(level)]}
  {onsetup}
  colours={['#17705a', '#0c4638']}
>
  {#snippet art()}<div class="cards"><Fan cards={[JOKER, cardOf(HEARTS, KING), cardOf(SPADES, ACE)]} /></div>{/snippet}
</Tile>

<style>
  .cards {
    --card: min(44cqw, 10.5vh, 100px);
  }
</style>
