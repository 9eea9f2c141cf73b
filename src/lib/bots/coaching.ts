import { NOBODY, type BaseView, type Game, type Move, type Seat } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';
import { loadGame } from '$lib/games/registry';
import { isSameChoice } from './choice';
import { loadBots, loadExpert, loadReviewer } from './registry';
import { loadFor, steadyRandom, type Position } from './request';
import { expertMove, type SearchOptions } from './search/search';
import { contrastOf, tellPairs, typicalPair, type Contrast, type Pair, type Story } from './search/stories';

/** A gain counts only when it is this many standard errors. A hand has a dozen decisions, so two would often mislead. */
const ERRORS_NEEDED = 2.5;
/** Of the search's work, for comparing two choices. */
const SAMPLES_A_WORK = 0.4;
/** A right choice is hard if the plain one falls short of it by this many grains. */
const GRAINS_FOR_PRAISE = 1.5;

export interface JudgeRequest extends Position, SearchOptions {
  /** What the seat did from here, until another was to move. A plan takes as many of them as belong to it. */
  moves: Move[];
}

export interface CompareRequest extends Position, SearchOptions {
  choices: [Move[], Move[]];
}

export interface Comparison extends Contrast {
  /** Whether the gain is big enough to matter, and beyond the sampling error. */
  isClear: boolean;
}

export interface Judgement {
  skill: string;
  played: Move[];
  /** The expert's choice. After a hard decision that was right, the plain choice that would have been wrong. */
  other: Move[];
  mark: 'mistake' | 'fine' | 'praise';
  /** What the choice gave up against the expert's. */
  cost: number;
  /** The choice that was played comes first after praise, and otherwise second. */
  contrast: Contrast;
}

/** One way in which the game might go on, as the seat would see it. */
export interface Line {
  frames: { view: BaseView; events: unknown[] }[];
  score: number;
}

export interface SeatRequest extends Pick<SearchOptions, 'work'> {
  game: string;
  options: unknown;
  deal: unknown;
  seat: Seat;
}

/** One move, or all the moves of a plan. Nothing hidden is learned during a plan, so any sample will do to make them in. */
async function choiceOf(
  position: Position,
  choose: (view: BaseView, made: number) => Move | undefined,
): Promise<Move[]> {
  const [game, { isInPlan }] = await Promise.all([loadFor(position, loadGame), loadFor(position, loadReviewer)]);
  const state = game.sample(position.view, seededRandom(0));
  const seat = game.toMove(state);
  const moves: Move[] = [];
  for (let view = position.view; moves.length === 0 || (isInPlan(position.view) && isInPlan(view));) {
    const move = choose(view, moves.length);
    if (move === undefined) break;
    moves.push(move);
    game.apply(state, seat, move);
    view = game.view(state, seat);
  }
  return moves;
}

/** On other samples than the search's, so that the luck which made a move look best is not counted for it. */
async function pairsFor(request: CompareRequest): Promise<Pair[]> {
  const [reviewer, expert] = await Promise.all([loadFor(request, loadReviewer), loadFor(request, loadExpert)]);
  const teller = reviewer.tellerFor(request.view, seededRandom(~request.seed));
  return tellPairs(teller, request.choices, (request.work ?? expert.usualWork) * SAMPLES_A_WORK);
}

/** What the first choice gains over the second. The seed and the work decide the figures. */
export async function compare(request: CompareRequest): Promise<Comparison> {
  const { grain } = await loadFor(request, loadReviewer);
  const contrast = contrastOf(await pairsFor(request));
  return { ...contrast, isClear: contrast.gain >= grain && contrast.gain > ERRORS_NEEDED * contrast.error };
}

/** Judges a decision from the seat's view alone. */
export async function judge(request: JudgeRequest): Promise<Judgement> {
  const { grain, skillOf } = await loadFor(request, loadReviewer);
  const [expert, bots] = await Promise.all([loadFor(request, loadExpert), loadFor(request, loadBots)]);
  const played = await choiceOf(request, (_, made) => request.moves.at(made));
  // A record may stop within a plan.
  const asFar = async (choose: (view: BaseView) => Move): Promise<Move[]> =>
    choiceOf(request, (view, made) => (made < played.length ? choose(view) : undefined));
  const best = await asFar((view) => expertMove(expert, view, request));
  const skill = skillOf(request.view);

  if (!isSameChoice(best, played)) {
    const { isClear, ...contrast } = await compare({ ...request, choices: [best, played] });
    return {
      skill,
      played,
      other: best,
      mark: isClear ? 'mistake' : 'fine',
      cost: Math.max(0, contrast.gain),
      contrast,
    };
  }
  const plain = await asFar((view) => bots.choose(view, 'club', steadyRandom(view)));
  const { isClear, ...contrast } = await compare({ ...request, choices: [played, plain] });
  if (isClear && contrast.gain >= GRAINS_FOR_PRAISE * grain) {
    return { skill, played, other: plain, mark: 'praise', cost: 0, contrast };
  }
  const [score] = contrast.scores;
  const alike: Contrast = { scores: [score, score], gain: 0, error: 0, differences: [] };
  return { skill, played, other: played, mark: 'fine', cost: 0, contrast: alike };
}

function lineOf(game: Game, seat: Seat, { start, moves, score }: Story): Line {
  const state = game.copy(start);
  const frames = moves.map((move) => {
    const events = game.events(state, game.toMove(state), move, seat);
    game.apply(state, game.toMove(state), move);
    return { view: game.view(state, seat), events };
  });
  return { frames, score };
}

/** A likely line for each choice, with the hidden cards lying the same way in both. */
export async function likelyLines(request: CompareRequest): Promise<Line[]> {
  const [game, pairs] = await Promise.all([loadFor(request, loadGame), pairsFor(request)]);
  return typicalPair(pairs, contrastOf(pairs)).map((story) => lineOf(game, request.view.seat ?? NOBODY, story));
}

/** Deals a whole game out with the expert in one seat and steady `club` bots in the others. Each gets its own view. */
export async function playSeat({ game: id, options, deal, seat, work }: SeatRequest): Promise<string[]> {
  const [game, expert, bots] = await Promise.all([loadGame(id), loadExpert(id), loadBots(id)]);
  if (!game || !expert || !bots) throw new Error(`No bot plays "${id}".`);
  const state = game.start(options, deal);
  const texts: string[] = [];
  for (let mover = game.toMove(state); mover !== NOBODY; mover = game.toMove(state)) {
    const view = game.view(state, mover);
    const move =
      mover === seat
        ? expertMove(expert, view, { seed: view.publicMoves, work })
        : bots.choose(view, 'club', steadyRandom(view));
    texts.push(game.writeMove(state, mover, move));
    game.apply(state, mover, move);
  }
  return texts;
}
