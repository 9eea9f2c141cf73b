<script lang="ts">
  import { goto } from '$app/navigation';
  import { parseInvitationCode, type Invitation } from '$lib/club/keys';
  import { m } from '$lib/paraglide/messages';
  import { CLUBS } from '../history/addresses';
  import { Query } from '../history/query.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { clubAddress } from './addresses';
  import { listClubs } from './club';
  import Failure from './Failure.svelte';
  import { ledgers } from './ledgers.svelte';

  let { code }: { code: string } = $props();
  const invitation = $derived(parseInvitationCode(code));
  const clubs = new Query(listClubs);

  async function join(invited: Invitation): Promise<void> {
    if (await ledgers.join(invited)) await goto(clubAddress(invited.id), { replaceState: true });
  }
</script>

{#if !invitation.ok}
  <DeadEnd text={invitation.problem.key === 'problem_link_newer' ? m.problem_link_newer() : m.club_link_bad()} />
{:else}
  {const { id, key, name } = $derived(invitation.value)}
  {const known = $derived(clubs.value?.find((club) => club.id === id))}
  <Page title={m.club_invitation()} back={CLUBS}>
    <div class="invitation col mid">
      <span class="gold"><Icon name="crown" size={44} /></span>
      <h2>{known?.name ?? name}</h2>
      <p class="muted">
        {known?.card.key === key ? m.club_joined_already() : known?.card.key ? m.club_new_key_text() : m.club_invited()}
      </p>
    </div>
    {#snippet footer()}
      <Failure />
      <button class="btn go grow" disabled={!clubs.value} onclick={() => join({ id, key, name })}>
        {known?.card.key === key ? m.club_open() : m.club_join()}
      </button>
    {/snippet}
  </Page>
{/if}

<style>
  .invitation {
    gap: var(--s3);
    margin: auto;
    padding: var(--s4);
    overflow-wrap: anywhere;
  }
</style>
