import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { accept, refuse, type Checked } from '$lib/core/problem';
import { keptHandSchema, type Analyst, type KeptHand } from '$lib/records/entry';
import { isSame } from '../changes';
import type { Database } from '../database';
import { handKey } from '../hands';
import { History, checkHand, keyOf, type Progress } from '../history';
import type { DamagedRecord, Filed, Ledger, Writing } from '../ledger';
import { isPortable } from '../matches';
import { CURRENT_PROFILE, hasPlayed, listProfiles, readProfile, type Profile } from '../profiles';
import { Shelf } from '../shelf';
import { addClubs, checkClubs } from './clubs';
import { mergeEdited, refreshChosenRules, type Merged } from './edits';
import { readBackup, type Backup } from './format';
import { idsOf, placeProfiles, type Here, type Placing, type WhoseQuestion } from './people';
import { addPractice } from './practice';

const BATCH = 250;
/** Storing a hand takes about this many times as long as checking it. */
const STORING_WEIGHT = 3;

export interface ImportRequest {
  file: Blob;
  profileId: string;
  /** Sets damaged games aside and takes the rest, where otherwise they would stop the import. */
  pastDamage?: boolean;
  /** Takes only the games played in rooms, even from a whole backup. */
  groupOnly?: boolean;
  /** The answer to a `WhoseQuestion`: a candidate's id, or null for somebody else. */
  owner?: string | null;
}

export interface ImportReport {
  hands: number;
  /** Games that were here already. */
  known: number;
  damaged: number;
  decks: Merged;
  /** Sets of house rules. */
  rules: Merged;
  matches: number;
  rooms: number;
  /** Those that are new here, or gained anything. */
  clubs: number;
  /** Whether any daily deal, challenge, drill or review was new. */
  hasPractice: boolean;
  /** Whether a profile that was here took any setting or progress from the file. */
  hasSettings: boolean;
  /** Those that are new here. */
  profiles: Profile[];
  /** The profile to go on with. If it is another, the importer's own was blank. */
  profileId: string;
}

const fingerprint = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify([value]))).subarray(0, 6));

function roomGamesOf({ hands }: Backup): Backup {
  const inRooms = hands.filter((hand) => v.is(v.object({ room: v.string() }), hand));
  return {
    profile: null,
    profiles: {},
    values: {},
    rooms: {},
    decks: {},
    rules: {},
    clubs: {},
    practice: {},
    matches: {},
    damaged: {},
    hands: inRooms,
  };
}

async function readHere(database: Database, profileId: string): Promise<Here | undefined> {
  const played = await hasPlayed(database, profileId);
  if (played === undefined) return undefined;
  const others = await listProfiles(new Shelf(database, 'profiles'));
  const current = others.find(({ id }) => id === profileId) ?? readProfile(profileId, {});
  const profiles = [current, ...others.filter((profile) => profile !== current)];
  return { profiles, current, isBlank: current.name === '' && !played };
}

/** A hand of no profile in the file goes to the importer, as their own only if they sat in it. */
function rehome(hand: KeptHand, { ids, currentId }: Placing, { current }: Here): KeptHand {
  const profileId = ids.get(hand.profileId);
  if (profileId !== undefined) return { ...hand, profileId };
  const ownSeats = hand.players.flatMap(({ id }, seat) => (idsOf(current).includes(id) ? [seat] : []));
  return { ...hand, profileId: currentId, ownSeats, aids: [] };
}

async function addIfNew(transaction: Writing, name: string, key: string, value: unknown): Promise<number> {
  const store = transaction.objectStore(name);
  if ((await store.getKey(key)) !== undefined) return 0;
  await store.put(value, key);
  return 1;
}

/** A match that was finished differently on two devices gives two games under one number. The second gets a match of its own. */
async function addHand(ledger: Ledger, filed: Filed, taken: Map<string, KeptHand>): Promise<boolean> {
  const key = keyOf(filed.hand);
  const stored: unknown = await ledger.transaction.objectStore('hands').get(key);
  const held = taken.get(key) ?? stored;
  if (v.is(keptHandSchema, held)) {
    const { moves } = filed.hand.record;
    if (held.record.moves.join() === moves.join()) return false;
    const matchId = `${filed.hand.matchId.slice(0, 128)}~${fingerprint(moves)}`;
    if (matchId === filed.hand.matchId) return false;
    return addHand(ledger, { hand: { ...filed.hand, matchId }, entry: { ...filed.entry, matchId } }, taken);
  }
  taken.set(key, filed.hand);
  await (stored === undefined ? ledger.unfile(key) : ledger.setAside(key));
  await ledger.file(filed);
  return true;
}

/** A match that has moved on here must not start over. */
async function addMatches(transaction: Writing, backup: Backup, { ids }: Placing): Promise<number> {
  let added = 0;
  for (const match of Object.values(backup.matches)) {
    if (!isPortable(match)) continue;
    const profileId = ids.get(match.profileId);
    if (profileId === undefined) continue;
    const inPlay = handKey(profileId, { matchId: match.id, number: match.hand });
    if ((await transaction.objectStore('hands').getKey(inPlay)) !== undefined) continue;
    added += await addIfNew(transaction, 'matches', `${profileId}/${match.id}`, { ...match, profileId });
  }
  return added;
}

/** What the file keeps under its owners' ids, each with that profile's id here and the rest of its key. */
function owned(part: Record<string, unknown>, { ids }: Placing): [[profileId: string, rest: string], unknown][] {
  return Object.entries(part).flatMap(([key, value]) => {
    const [owner, ...rest] = key.split('/');
    const profileId = ids.get(owner);
    return profileId === undefined ? [] : [[[profileId, rest.join('/')], value]];
  });
}

async function addEdited(
  transaction: Writing,
  name: 'decks' | 'rules',
  backup: Backup,
  placing: Placing,
): Promise<Merged> {
  const merged: Merged = { added: 0, updated: 0, doubled: 0 };
  for (const [place, value] of owned(backup[name], placing)) {
    const outcome = await mergeEdited(transaction, name, place, value);
    if (outcome) merged[outcome]++;
  }
  return merged;
}

async function addDamaged(transaction: Writing, backup: Backup, placing: Placing, found: unknown[]): Promise<void> {
  for (const [key, value] of Object.entries(backup.damaged)) {
    const place = owned({ [key]: value }, placing).at(0)?.[0] ?? [placing.currentId, key];
    await addIfNew(transaction, 'damaged', place.join('/'), value);
  }
  for (const value of found) {
    const record: DamagedRecord = { value };
    await addIfNew(transaction, 'damaged', `${placing.currentId}/${fingerprint(value)}`, record);
  }
}

/** Someone else's file must not bring its rooms or its network settings. Gives how many rooms it brought. */
async function addKeys(transaction: Writing, { profile, values, rooms }: Backup, placing: Placing): Promise<number> {
  const isOwn = profile !== null && placing.ids.get(profile) === placing.currentId;
  if (!isOwn && ![...placing.ids.values()].includes(placing.currentId)) return 0;
  const fromValues = Object.entries(isOwn ? values : {})
    .filter(([key]) => key.startsWith('room/'))
    .map(([key, room]) => [key.replace('room', String(profile)), room]);
  if (isOwn && values.network !== undefined) await addIfNew(transaction, 'values', 'network', values.network);
  let added = 0;
  for (const [place, room] of owned({ ...Object.fromEntries(fromValues), ...rooms }, placing))
    added += await addIfNew(transaction, 'rooms', place.join('/'), room);
  return added;
}

/**
 * Merges a backup, or a group's games, in one transaction, or first asks whose it is.
 * It rejects, with nothing changed, if the store fails or `onProgress` throws `Cancelled`.
 */
export async function importBackup(
  database: Database,
  analyst: Analyst,
  { file, profileId, pastDamage, groupOnly, owner }: ImportRequest,
  onProgress: Progress,
): Promise<Checked<ImportReport | WhoseQuestion>> {
  const read = await readBackup(file);
  if (!read.ok) return read;
  const backup = groupOnly ? roomGamesOf(read.value) : read.value;
  const here = await readHere(database, profileId);
  if (!here) return refuse('problem_backup_no_store');

  const incoming = Object.entries(backup.profiles)
    .filter(([id]) => /^[\w-]{1,128}$/.test(id))
    .map(([id, stored]) => readProfile(id, stored));
  const whole = new Set(backup.hands.filter((hand) => v.is(keptHandSchema, hand)));
  const placing = placeProfiles(here, incoming, { makerId: backup.profile, hands: [...whole], owner });
  if ('candidates' in placing) return accept(placing);
  const steps = backup.hands.length * (1 + STORING_WEIGHT);
  const checked: Filed[] = [];
  const pause = async (done = 0): Promise<void> => {
    // Lets a message in, such as a cancellation.
    await new Promise((resolve) => setTimeout(resolve));
    onProgress(done, steps);
  };
  const checkedClubs = await checkClubs(owned(backup.clubs, placing), () => pause());
  const damaged = [...checkedClubs.damaged];
  for (const [index, hand] of (backup.hands as KeptHand[]).entries()) {
    if (index % BATCH === 0) await pause(index);
    const filed = whole.has(hand) ? await checkHand(analyst, rehome(hand, placing, here)) : null;
    if (filed) checked.push(filed);
    else damaged.push(hand);
  }
  if (damaged.length > 0 && !pastDamage) return refuse('problem_backup_damaged', { count: damaged.length });

  const report = await new History(database, analyst).write(async (ledger): Promise<ImportReport> => {
    const { transaction } = ledger;
    for (const profile of [...placing.changed, ...placing.added])
      await transaction.objectStore('profiles').put(profile, profile.id);
    await transaction.objectStore('values').put(placing.currentId, CURRENT_PROFILE);
    const rooms = await addKeys(transaction, backup, placing);
    const matches = await addMatches(transaction, backup, placing);
    const decks = await addEdited(transaction, 'decks', backup, placing);
    const rules = await addEdited(transaction, 'rules', backup, placing);
    for (const id of placing.ids.values()) await refreshChosenRules(transaction, id);
    const clubs = await addClubs(transaction, checkedClubs);
    const hasPractice = await addPractice(transaction, owned(backup.practice, placing));
    await addDamaged(transaction, backup, placing, damaged);

    const taken = new Map<string, KeptHand>();
    let hands = 0;
    for (let done = 0; done < checked.length; done += BATCH) {
      onProgress(backup.hands.length + done * STORING_WEIGHT, steps);
      const added = await Promise.all(checked.slice(done, done + BATCH).map((filed) => addHand(ledger, filed, taken)));
      hands += added.filter(Boolean).length;
    }
    onProgress(steps, steps);
    const hasSettings = placing.changed.some(
      ({ id, settings }) => !isSame(settings, here.profiles.find((local) => local.id === id)?.settings),
    );
    const counts = { hands, known: checked.length - hands, damaged: damaged.length, decks, rules, matches, rooms };
    return { ...counts, clubs, hasPractice, hasSettings, profiles: placing.added, profileId: placing.currentId };
  });
  return report ? accept(report) : refuse('problem_backup_no_store');
}
