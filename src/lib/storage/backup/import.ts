import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { accept, refuse, type Checked } from '$lib/games/problem';
import { keptHandSchema, type Analyst, type KeptHand } from '$lib/records/entry';
import type { Database } from '../database';
import { handKey } from '../hands';
import { History, checkHand, keyOf, type Progress } from '../history';
import { startingWith, type DamagedRecord, type Filed, type Ledger, type Writing } from '../ledger';
import { storedMatchSchema } from '../matches';
import { CURRENT_PROFILE, readProfile, type Profile } from '../profiles';
import { NEVER_COPIED, readBackup, type Backup } from './format';
import { idsOf, placeProfiles, type Here, type Placing } from './people';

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
}

export interface ImportReport {
  hands: number;
  /** Games that were here already. */
  known: number;
  damaged: number;
  decks: number;
  /** Sets of house rules. */
  rules: number;
  matches: number;
  /** Those that are new here. */
  profiles: Profile[];
  /** The profile to go on with. If it is another, the importer's own was blank. */
  profileId: string;
}

const fingerprint = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify([value]))).subarray(0, 6));

function roomGamesOf({ hands }: Backup): Backup {
  const inRooms = hands.filter((hand) => v.is(v.object({ room: v.string() }), hand));
  return { profile: null, profiles: {}, values: {}, decks: {}, rules: {}, matches: {}, damaged: {}, hands: inRooms };
}

async function readHere(database: Database, profileId: string): Promise<Here | undefined> {
  return database.use(async (opened) => {
    const range = startingWith(`${profileId}/`);
    const [ids, stored, hand, deck, rules, matches] = await Promise.all([
      opened.getAllKeys('profiles'),
      opened.getAll('profiles'),
      opened.getKey('hands', range),
      opened.getKey('decks', range),
      opened.getKey('rules', range),
      opened.getAll('matches'),
    ]);
    const profiles = ids.map((id, index) => readProfile(String(id), stored[index]));
    const current = profiles.find(({ id }) => id === profileId) ?? readProfile(profileId, {});
    const hasPlayed = (hand ?? deck ?? rules) !== undefined || matches.some((match) => match?.profileId === profileId);
    return { profiles, current, isBlank: current.name === '' && !hasPlayed };
  });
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

/** A match among devices needs the key that it was played with, and one that has moved on here must not start over. */
async function addMatches(transaction: Writing, backup: Backup, { ids }: Placing): Promise<number> {
  let added = 0;
  for (const match of Object.values(backup.matches)) {
    if (!v.is(storedMatchSchema, match) || !match.address.startsWith('#/table/')) continue;
    const profileId = ids.get(match.profileId);
    if (profileId === undefined) continue;
    const inPlay = handKey(profileId, { matchId: match.id, number: match.hand });
    if ((await transaction.objectStore('hands').getKey(inPlay)) !== undefined) continue;
    added += await addIfNew(transaction, 'matches', match.id, { ...match, profileId });
  }
  return added;
}

/** What is kept under its owner's id goes to that profile here. */
async function addOwned(
  transaction: Writing,
  name: 'decks' | 'rules',
  backup: Backup,
  { ids }: Placing,
): Promise<number> {
  let added = 0;
  for (const [key, value] of Object.entries(backup[name])) {
    const [owner, ...rest] = key.split('/');
    if (ids.has(owner)) added += await addIfNew(transaction, name, [ids.get(owner), ...rest].join('/'), value);
  }
  return added;
}

async function addProfiles(transaction: Writing, backup: Backup, placing: Placing): Promise<void> {
  const profiles = transaction.objectStore('profiles');
  for (const profile of [...placing.changed, ...placing.added]) await profiles.put(profile, profile.id);
  await transaction.objectStore('values').put(placing.currentId, CURRENT_PROFILE);
  // Someone else's backup must not bring its rooms or its network settings.
  if (backup.profile === null || placing.ids.get(backup.profile) !== placing.currentId) return;
  for (const [key, value] of Object.entries(backup.values))
    if (!NEVER_COPIED.includes(key)) await addIfNew(transaction, 'values', key, value);
}

/** Merges a backup, or a group's games, in one transaction. It rejects if the store fails, with nothing changed. */
export async function importBackup(
  database: Database,
  analyst: Analyst,
  { file, profileId, pastDamage, groupOnly }: ImportRequest,
  onProgress: Progress,
): Promise<Checked<ImportReport>> {
  const read = await readBackup(file);
  if (!read.ok) return read;
  const backup = groupOnly ? roomGamesOf(read.value) : read.value;
  const here = await readHere(database, profileId);
  if (!here) return refuse('problem_backup_no_store');

  const incoming = Object.entries(backup.profiles)
    .filter(([id]) => /^[\w-]{1,128}$/.test(id))
    .map(([id, stored]) => readProfile(id, stored));
  const whole = new Set(backup.hands.filter((hand) => v.is(keptHandSchema, hand)));
  const placing = placeProfiles(here, incoming, backup.profile, [...whole]);
  const steps = backup.hands.length * (1 + STORING_WEIGHT);
  const checked: Filed[] = [];
  const damaged: unknown[] = [];
  for (const [index, hand] of (backup.hands as KeptHand[]).entries()) {
    if (index % BATCH === 0) onProgress(index, steps);
    const filed = whole.has(hand) ? await checkHand(analyst, rehome(hand, placing, here)) : null;
    if (filed) checked.push(filed);
    else damaged.push(hand);
  }
  if (damaged.length > 0 && !pastDamage) return refuse('problem_backup_damaged', { count: damaged.length });

  const report = await new History(database, analyst).write(async (ledger): Promise<ImportReport> => {
    const { transaction } = ledger;
    await addProfiles(transaction, backup, placing);
    const matches = await addMatches(transaction, backup, placing);
    const decks = await addOwned(transaction, 'decks', backup, placing);
    const rules = await addOwned(transaction, 'rules', backup, placing);
    for (const [key, value] of Object.entries(backup.damaged)) await addIfNew(transaction, 'damaged', key, value);
    for (const value of damaged)
      await addIfNew(transaction, 'damaged', `${placing.currentId}/${fingerprint(value)}`, {
        value,
      } satisfies DamagedRecord);

    const taken = new Map<string, KeptHand>();
    let hands = 0;
    for (let done = 0; done < checked.length; done += BATCH) {
      onProgress(backup.hands.length + done * STORING_WEIGHT, steps);
      const added = await Promise.all(checked.slice(done, done + BATCH).map((filed) => addHand(ledger, filed, taken)));
      hands += added.filter(Boolean).length;
    }
    const { added: profiles } = placing;
    const known = checked.length - hands;
    return { hands, known, damaged: damaged.length, decks, rules, matches, profiles, profileId: placing.currentId };
  });
  return report ? accept(report) : refuse('problem_backup_no_store');
}
