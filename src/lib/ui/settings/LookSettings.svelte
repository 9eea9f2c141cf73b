<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import Choice from '../kit/Choice.svelte';

  const { settings } = $derived(profile);
</script>

<Choice
  label={m.setting_trumps_at()}
  options={[
    { value: 'left', label: m.side_first() },
    { value: 'right', label: m.side_last() },
  ] as const}
  value={settings.trumpsAt}
  onchange={(side) => profile.set('trumpsAt', side)}
/>
<Choice
  label={m.setting_high_cards_at()}
  options={[
    { value: 'left', label: m.side_first(), note: 'A K Q … 2' },
    { value: 'right', label: m.side_last(), note: '2 … Q K A' },
  ] as const}
  value={settings.highCardsAt}
  onchange={(side) => profile.set('highCardsAt', side)}
/>
<Choice
  label={m.setting_felt()}
  options={[
    { value: 'green', label: m.colour_green() },
    { value: 'blue', label: m.colour_blue() },
    { value: 'wine', label: m.colour_wine() },
    { value: 'slate', label: m.colour_slate() },
  ] as const}
  value={settings.felt}
  onchange={(felt) => profile.set('felt', felt)}
>
  {#snippet picture(felt)}<i class="swatch" data-felt={felt}></i>{/snippet}
</Choice>
<Choice
  label={m.setting_card_back()}
  options={[
    { value: 'red', label: m.colour_red() },
    { value: 'blue', label: m.colour_blue() },
    { value: 'violet', label: m.colour_violet() },
    { value: 'black', label: m.colour_black() },
  ] as const}
  value={settings.cardBack}
  onchange={(back) => profile.set('cardBack', back)}
>
  {#snippet picture(back)}<i class="card-back" data-back={back}></i>{/snippet}
</Choice>

<style>
  i {
    display: block;
    margin: 3px auto;
    font-size: 28px;
  }
  .swatch {
    width: 44px;
    height: 28px;
    border-radius: 14px;
    background: radial-gradient(closest-side, var(--felt-hi), var(--felt-lo) 135%);
    box-shadow: 0 0 0 3px var(--rail);
  }
</style>
