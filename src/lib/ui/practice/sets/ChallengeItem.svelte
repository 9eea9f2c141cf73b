<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { MOST_HANDS } from '$lib/practice/challenge-link';
  import type { Entry } from '$lib/records/entry';
  import Icon from '../../kit/Icon.svelte';
  import { linkForHands } from './send';
  import ShareButton from './ShareButton.svelte';

  /** An item for a list, which sends those of the hands that the profile played in. */
  let { entries }: { entries: Entry[] } = $props();
  const played = $derived(
    entries.filter(({ seat, results }) => seat !== null && results[seat] !== 'out').slice(-MOST_HANDS),
  );
  const text = async (): Promise<string> =>
    `${m.challenge_invitation({ count: played.length })}\n${await linkForHands(played)}`;
</script>

{#if played.length > 0}
  <ShareButton class="item" title={m.challenge_a_friend()} what={text}>
    <Icon name="sword" /><span>
      {m.challenge_a_friend()}<small>{m.challenge_note({ count: played.length })}</small>
    </span>
  </ShareButton>
{/if}
