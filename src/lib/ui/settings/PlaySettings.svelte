<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { locales } from '$lib/paraglide/runtime';
  import { language } from '../app/language.svelte';
  import { LANGUAGE_NAMES } from '../app/locale';
  import { profile } from '../app/profile.svelte';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import LookSettings from './LookSettings.svelte';

  const SWITCHES = [
    { name: 'sound', label: m.setting_sound, note: undefined },
    { name: 'vibration', label: m.setting_vibration, note: undefined },
    { name: 'oneTapPlay', label: m.setting_one_tap, note: m.setting_one_tap_note },
    { name: 'playForcedCards', label: m.setting_forced, note: m.setting_forced_note },
    { name: 'fourColours', label: m.setting_four_colours, note: m.setting_four_colours_note },
  ] as const;
  const offered = SWITCHES.filter(({ name }) => name !== 'vibration' || 'vibrate' in navigator);
</script>

<Choice
  label={m.setting_bot_speed()}
  options={[
    { value: 'slow', label: m.speed_slow() },
    { value: 'normal', label: m.speed_normal() },
    { value: 'fast', label: m.speed_fast() },
  ] as const}
  value={profile.settings.botSpeed}
  onchange={(speed) => profile.set('botSpeed', speed)}
/>
<div class="list">
  {#each offered as { name, label, note } (name)}
    <Switch label={label()} note={note?.()} checked={profile.settings[name]} onchange={(on) => profile.set(name, on)} />
  {/each}
</div>
<LookSettings />
<Choice
  label={m.setting_language()}
  options={locales.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
  value={language.current}
  onchange={(locale) => language.choose(locale)}
/>
