<script lang="ts">
  import '../duel.css';
  import { CAMPAIGN } from '$lib/bots/duel/campaign/campaign';
  import { PUZZLES } from '$lib/games/duel/puzzles/puzzles';
  import { m } from '$lib/paraglide/messages';
  import Page from '$lib/ui/kit/Page.svelte';
  import { beatenStages, CAMPAIGN_ADDRESS, nextStage } from '../campaign/standing';
  import { OPPONENT_WORDS } from '../campaign/words';
  import { DRAFT_ADDRESS, draftStatus } from '../draft/progress';
  import { isSolved, PUZZLES_ADDRESS } from '../puzzles/progress';
  import Way from './Way.svelte';

  const stage = $derived(nextStage());
</script>

<div class="duel-screen">
  <Page title={m.duel_modes()}>
    <Way
      href={CAMPAIGN_ADDRESS}
      emblem={(stage ?? CAMPAIGN[CAMPAIGN.length - 1]).emblem}
      title={m.campaign()}
      note={m.hub_campaign()}
      status={stage ? m.hub_next({ name: OPPONENT_WORDS[stage.id].role() }) : m.campaign_done()}
      progress={{ done: beatenStages().length, of: CAMPAIGN.length }}
    />

    <Way
      href={PUZZLES_ADDRESS}
      emblem="riddle-sphinx"
      title={m.puzzles()}
      note={m.hub_puzzles()}
      progress={{ done: PUZZLES.filter(isSolved).length, of: PUZZLES.length }}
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
