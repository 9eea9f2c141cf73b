<script lang="ts">
  import '../duel.css';
  import { LADDER } from '$lib/bots/duel/ladder';
  import { m } from '$lib/paraglide/messages';
  import Page from '$lib/ui/kit/Page.svelte';
  import { duelChoices } from '../choices';
  import { DRAFT_ADDRESS, draftStatus } from '../draft/progress';
  import { LADDER_ADDRESS } from '../rungs';
  import Way from './Way.svelte';
</script>

<div class="duel-screen">
  <Page title={m.duel_modes()}>
    <Way
      href={LADDER_ADDRESS}
      emblem="cinder-wyrm"
      title={m.ladder()}
      note={m.hub_campaign()}
      progress={{ done: Math.min(duelChoices().rungs, LADDER.length), of: LADDER.length }}
    />

    <Way
      href={DRAFT_ADDRESS}
      emblem="night-study"
      title={m.draft_title()}
      note={m.hub_draft()}
      status={draftStatus()}
    />

    <Way href="#/duel/free" emblem="runed-blade" title={m.hub_free_title()} note={m.hub_free()} />

    <Way href="#/duel/one-phone" emblem="olive-branch" title={m.one_phone()} note={m.hub_one_phone()} />
  </Page>
</div>
