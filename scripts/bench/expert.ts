import { duelBots } from '$lib/bots/duel/duel-bots';
import { duelExpert } from '$lib/bots/duel/expert/duel-expert';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import type { Bots } from '$lib/bots/bot';
import type { Expert } from '$lib/bots/search/decision';
import { expertMove } from '$lib/bots/search/search';
import { duel } from '$lib/games/duel/duel';
import { PRESETS as DUEL_PRESETS } from '$lib/games/duel/options';
import { NOBODY, type BaseView, type Game } from '$lib/games/game';
import { mighty } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import type { View } from '$lib/games/mighty/view';
import { seededRandom } from '../../src/lib/core/random';

/** The views with a choice in some games among `club` bots. */
function choicesIn(game: Game, bots: Bots, options: unknown, games: number): BaseView[] {
  const random = seededRandom(1);
  const entries = Array.from({ length: game.seats(options) }, () => game.defaultEntry(options));
  const views: BaseView[] = [];
  for (let count = 0; count < games; count++) {
    const state = game.start(options, game.deal(options, entries, 0, random));
    for (let seat = game.toMove(state); seat !== NOBODY; seat = game.toMove(state)) {
      const view = game.view(state, seat);
      if (view.legal.length > 1) views.push(view);
      game.apply(state, seat, bots.choose(view, 'club', random));
    }
  }
  return views;
}

/** In processor time, which other programs do not stretch, once the code is warm. */
function meanMilliseconds(expert: Expert, views: BaseView[]): number {
  expertMove(expert, views[0], { seed: 0 });
  const before = process.cpuUsage();
  views.forEach((view, seed) => expertMove(expert, view, { seed }));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / views.length;
}

/** How long the expert thinks at its usual work. */
export function benchExpert(): Record<string, number> {
  const views = choicesIn(mighty, mightyBots, PRESETS.nts, 2) as View[];
  const timeOf = (phase: View['phase']): number =>
    meanMilliseconds(
      mightyExpert,
      views.filter((view) => view.phase === phase),
    );
  return {
    expertCardMs: timeOf('tricks'),
    expertBidMs: timeOf('auction'),
    expertDuelMoveMs: meanMilliseconds(duelExpert, choicesIn(duel, duelBots, DUEL_PRESETS.classic, 1).slice(0, 40)),
  };
}
