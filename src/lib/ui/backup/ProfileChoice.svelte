<script lang="ts">
  import type { Profile } from '$lib/storage/profiles';
  import Avatar from '../kit/Avatar.svelte';

  let { person, label, onclick }: { person: Profile; label: string; onclick: () => void } = $props();
</script>

<button class="item" {onclick}><Avatar id={person.avatar} size={30} /><span class="grow">{label}</span></button>
