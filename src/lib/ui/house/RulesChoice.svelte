<script lang="ts" generics="Preset extends string">
  import { m } from '$lib/paraglide/messages';
  import { lastChosen, useHouseRules } from './chosen';
  import Choice from '../kit/Choice.svelte';

  interface Props {
    game: string;
    presets: { value: Preset; label: () => string; note: () => string }[];
    preset: Preset;
    onchange: (preset: Preset) => void;
  }
  /** A game's presets, and the house rules that were last chosen for it. */
  let { game, presets, preset, onchange }: Props = $props();
  const house = $derived(lastChosen(game));

  function choose(value: Preset | null): void {
    useHouseRules(game, !value);
    if (value) onchange(value);
  }
</script>

<Choice
  hideLabel
  label={m.rules()}
  options={[
    ...presets.map(({ value, label, note }) => ({ value, label: label(), note: note() })),
    ...(house ? [{ value: null, label: house.name, note: m.house_rules(), wide: true }] : []),
  ]}
  value={house?.inUse ? null : preset}
  onchange={choose}
/>
