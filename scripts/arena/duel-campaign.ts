import { isQuick } from '$lib/bots/bot';
import { CAMPAIGN, type Stage } from '$lib/bots/duel/campaign/campaign';
import { CAMPAIGN_RULES, withHeadStart } from '$lib/bots/duel/campaign/opponent';
import { duelExpert } from '$lib/bots/duel/expert/duel-expert';
import { expertMove } from '$lib/bots/search/search';
import { startersFor, type Starter } from '$lib/games/duel/decks/starters';
import type { Row } from './contest';
import { bot, playPair, type Duelist } from './duel-players';
import { meanOf } from './estimate';

const STARTERS = startersFor(CAMPAIGN_RULES);

/** An opponent's mean score on one shuffle against `club` with a starter, each starting once. */
function playStage({ cards, headStart }: Stage, play: Duelist, starter: Starter, seed: number): number {
  const player = { play: bot('club'), deck: starter.cards };
  return playPair(CAMPAIGN_RULES, { play, deck: cards }, player, seed, (deal) =>
    headStart ? withHeadStart(deal, 0, headStart) : deal,
  );
}

function rowOf(label: string, deals: number, seed: number, score: (dealSeed: number, deal: number) => number): Row {
  const scores = Array.from({ length: deals }, (_, deal) => score(seed * 1_000_003 + deal, deal));
  return { label, unit: 'share', ...meanOf(scores) };
}

/** Each opponent's wins against the starters in turn. An `expert` is slow, so `club` plays its deck. */
export function measureCampaign(deals: number, seed: number, stages = CAMPAIGN): Row[] {
  return stages.map((stage) => {
    const { number, id, level } = stage;
    const play = bot(isQuick(level) ? level : 'club');
    return rowOf(`campaign ${number} (${id}${isQuick(level) ? '' : ', as club'})`, deals, seed, (dealSeed, deal) =>
      playStage(stage, play, STARTERS[deal % STARTERS.length], dealSeed),
    );
  });
}

/**
 * Each boss's wins, row by row: against each starter with `club` playing its deck, and then, given some `work`,
 * as the `expert` that it is against the starter that did best, on a quarter as many other shuffles.
 */
export function* measureBosses(deals: number, seed: number, work?: number): Generator<Row> {
  const expert: Duelist = (view, random) => expertMove(duelExpert, view, { seed: random(2 ** 32), work });
  for (const stage of CAMPAIGN.filter(({ level }) => level === 'expert')) {
    const versus = (name: string, play: Duelist, starter: Starter, count = deals, rowSeed = seed): Row =>
      rowOf(`${name} v ${starter.id}`, count, rowSeed, (dealSeed) => playStage(stage, play, starter, dealSeed));
    const rows = STARTERS.map((starter) => versus(`${stage.id}, as club,`, bot('club'), starter));
    yield* rows;
    const wins = rows.map(({ mean }) => mean);
    const best = STARTERS[wins.indexOf(Math.min(...wins))];
    if (work) yield versus(stage.id, expert, best, Math.max(2, Math.ceil(deals / 4)), seed + 1);
  }
}
