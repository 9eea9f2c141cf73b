import * as v from 'valibot';
import type { Game, GameTypes } from '$lib/games/game';
import { refuse, type Checked, type Problem } from '$lib/core/problem';
import type { TopicListener } from '$lib/net/mesh';
import { foundingMemory, savedMemory, tableOf, type HostExtras } from './arrival';
import type { MatchData } from './store/match-data';
import { HostRole } from './host/host-role';
import type { Message, Status } from './protocol';
import { RunningTable } from './running-table';
import { digest } from '$lib/core/digest';
import { type Vault } from './sealing';
import { Session } from './session';
import { devicesOf } from './setup';
import type { Condition } from './client/snapshot';
import type { MatchSetup, SavedMatch, Table, TableServices } from './table';

// A table on one device, for a `soloMesh`. It has the host, client, dealer and log of every table, and leaves out
// `shared/`, so that a game against bots loads no cipher and no election.

/** There is nobody to hide anything from. The digest shows damage. */
const OPEN_VAULT: Vault = {
  share: async ({ bytes }) => [bytes],
  seal: (_secret, json) => `${digest(json)} ${json}`,
  unseal(secret, sealed) {
    const json = sealed.slice(sealed.indexOf(' ') + 1);
    return this.seal(secret, json) === sealed ? json : null;
  },
};

const NOBODY_ELSE: Problem = { key: 'problem_table_no_such_person' };

function ignore(): void {}

class LoneSession extends Session {
  protected listener(): TopicListener<Message, Status> {
    return {
      messageSchema: v.custom<Message>(() => true),
      statusSchema: v.custom<Status>(() => false),
      receive: (from, message) => this.receive(from, message),
      status: () => null,
      receiveStatus: ignore,
      streamStarted: ignore,
      hearingChanged: ignore,
    };
  }

  protected condition(): Condition {
    return {
      trouble: null,
      secondsToWait: null,
      indispensable: true,
      statusOf: (member) => ({ member, connection: 'good', standIn: false }),
    };
  }
}

class LoneTable extends RunningTable implements Table {
  bring = (): Problem => NOBODY_ELSE;
  standIn = ignore;
  keepWaiting = ignore;
  stopWaiting = ignore;
  voidHand = ignore;
  giveSeat = (): Problem => NOBODY_ELSE;
  seatLatecomer = (): Problem => NOBODY_ELSE;
  unseatLatecomer = (): Problem => NOBODY_ELSE;
}

/** Starts a match whose every seat is this device's or a bot's. */
export function hostMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  setup: MatchSetup,
  extras: HostExtras = {},
): Checked<Table<T>> {
  return run(services, game, foundingMemory(services.mesh.self, game, setup, extras));
}

export function resumeMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  saved: SavedMatch,
): Checked<Table<T>> {
  return run(services, game, savedMemory(services.mesh, game, OPEN_VAULT, saved));
}

function run<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  checked: Checked<MatchData>,
): Checked<Table<T>> {
  if (checked.ok && !isAllHere(checked.value)) return refuse('problem_table_saved_elsewhere');
  return tableOf(
    checked,
    (matchData) =>
      new LoneTable(new LoneSession({ services, game, matchData, vault: OPEN_VAULT, alone: true }, HostRole)),
  );
}

function isAllHere({ device, founder, opening, setup }: MatchData): boolean {
  const devices = [...devicesOf((opening ?? setup).members), ...(opening?.voters ?? [])];
  return founder && devices.every((other) => other === device);
}
