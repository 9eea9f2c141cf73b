import { untrack } from 'svelte';
import { dev } from '$app/environment';
import { loadGame } from '$lib/games/registry';
import type { OpenRoom } from '$lib/room/snapshot';
import { STAND_IN_LEVEL } from '$lib/table/host/turn';
import { keepTrying } from '../app/keep-trying';
import { avatarOf, BOT_AVATARS, PERSON_AVATARS } from '../app/players';
import { findGame, gameUi } from '../games/registry';
import { loadBot } from '../table/bots';

/** Written by the build: every file that has a hash in its name. */
const FILE_LIST = './_app/files.json';
/** A browser opens six connections to a host, and what the page is waiting for must not queue. */
const DOWNLOADS_AT_ONCE = 4;

const started: Record<string, true> = {};
/** A picture stays in memory for as long as something holds it. */
const pictures: Record<string, HTMLImageElement> = {};

function fetchOnce(name: string, download: () => Promise<unknown>): void {
  if (!started[name]) void keepTrying(download);
  started[name] = true;
}

function loadAvatar(id: string): Promise<void> {
  pictures[id] = Object.assign(new Image(), { src: avatarOf(id).picture });
  return pictures[id].decode();
}

function loadTable(game: string): Promise<unknown> {
  const { load } = gameUi(game);
  return Promise.all([
    loadGame(game),
    load.screen(),
    load.entries?.(),
    load.coach(),
    import('../table/TableSheet.svelte'),
  ]);
}

/** Plain HTTP has no service worker, and a first visit has none yet. The browser's own cache stands in. */
async function cacheWholeApp(): Promise<void> {
  if (dev || navigator.serviceWorker?.controller) return;
  const files: string[] = await (await fetch(FILE_LIST)).json();
  const downloadRest = async (): Promise<void> => {
    for (let file = files.pop(); file; file = files.pop()) {
      const response = await fetch(file, { priority: 'low' });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      await response.arrayBuffer();
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
}

/** The games that this phone may soon be playing, each with the bots that it would have to run as the host. */
function matchesInSight({ plan, challenged, challenging, table }: OpenRoom): [game: string, levels: string[]][] {
  const setup = table?.snapshot.setup;
  const matches: [string, string[]][] = [[plan.terms.game, plan.terms.botLevels]];
  for (const challenge of [challenged, challenging]) if (challenge) matches.push([challenge.terms.game, []]);
  if (setup) matches.push([setup.game, setup.members.flatMap(({ bot }) => bot ?? [])]);
  return matches.filter(([game]) => findGame(game));
}

/** Lets a table outlive its server. What a match needs goes into memory, since a cache may keep nothing. */
export function fetchAhead(room: () => OpenRoom): void {
  $effect(() => {
    const matches = matchesInSight(room());
    untrack(() => {
      for (const [game, levels] of matches) {
        for (const level of [STAND_IN_LEVEL, ...levels]) fetchOnce(`${game} ${level}`, () => loadBot({ game, level }));
        fetchOnce(game, () => loadTable(game));
      }
      for (const id of [...BOT_AVATARS, ...PERSON_AVATARS]) fetchOnce(`avatar ${id}`, () => loadAvatar(id));
      fetchOnce('app', cacheWholeApp);
    });
  });
}
