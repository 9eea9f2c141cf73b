<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../../app/profile.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { background } from './background.svelte';
</script>

<Switch
  label={m.skill_background()}
  note={background.progress ? m.skill_reviewing(background.progress) : m.skill_background_note()}
  checked={profile.settings.choices.reviewsOff !== true}
  onchange={(isOn) => profile.choose('reviewsOff', !isOn)}
/>
