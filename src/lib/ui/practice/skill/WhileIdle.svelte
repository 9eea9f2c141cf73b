<script lang="ts">
  import { profile } from '../../app/profile.svelte';
  import { library } from '../../history/library.svelte';
  import { background } from './background.svelte';

  // Mounted while the app is idle.

  let visibilityState: DocumentVisibilityState = $state('visible');

  $effect(() => {
    if (visibilityState !== 'visible' || profile.settings.choices.reviewsOff === true) return undefined;
    // Read so that another profile, or an imported history, starts it afresh.
    void [profile.id, library.open()];
    background.start();
    return () => background.stop();
  });
</script>

<svelte:document bind:visibilityState />
