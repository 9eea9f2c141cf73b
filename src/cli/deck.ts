import { countCopies, deckProblems, listFrom } from '$lib/games/duel/decks/deck';
import { writeDeckList } from '$lib/games/duel/decks/deck-list';
import { LONGEST_LIST_BYTES, readDeckList } from '$lib/games/duel/decks/list/read';
import { PRESETS, PRESET_NAMES, type Preset } from '$lib/games/duel/options';
import { STARTERS } from '$lib/games/duel/decks/starters';
import { excerpt } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { describeFault, describeNote, withCardName } from '$lib/ui/games/duel/decks/deck-words';
import { readText } from './input';
import { describe } from './language';
import { UsageError, parseFileCommand } from './usage';

function parsePreset(text: string): Preset {
  const preset = PRESET_NAMES.find((name) => name === text.trim().toLowerCase());
  if (preset) return preset;
  throw new UsageError(m.problem_unknown_preset({ name: excerpt(text), known: PRESET_NAMES.join(', ') }));
}

/** `name` is a starter's id, or a preset for its first starter. */
function printStarter(name: string): number {
  const wanted = name.trim().toLowerCase();
  const starter = STARTERS.find(({ id, preset }) => id === wanted || preset === wanted);
  if (!starter) {
    const known = STARTERS.map(({ id }) => id).join(', ');
    throw new UsageError(m.deck_unknown_starter({ name: excerpt(name), known }));
  }
  console.log(writeDeckList(countCopies(starter.cards), getLocale()));
  return 0;
}

/** Stops reading as soon as the list is too long to be accepted. */
async function readList(file: string): Promise<string> {
  let text = '';
  for await (const chunk of readText(file)) {
    text += chunk;
    if (text.length > LONGEST_LIST_BYTES) break;
  }
  return text;
}

/** `pocket-table deck`. Gives the exit code. */
export async function deck(args: string[]): Promise<number> {
  const options = { starter: { type: 'boolean' }, rules: { type: 'string' } } as const;
  const named = args.some((arg, at) => !arg.startsWith('--') && args[at - 1] !== '--rules');
  const { file, flags } = parseFileCommand(args.includes('--starter') && !named ? [...args, ''] : args, options);
  const preset = flags.rules === undefined ? null : parsePreset(flags.rules);
  if (flags.starter) return printStarter(file || (preset ?? PRESET_NAMES[0]));

  const read = readDeckList(await readList(file));
  if (!read.ok) throw new UsageError(describe(read.problem));
  const { counts, faults, notes } = read.value;
  if (counts.size > 0) console.log(writeDeckList(counts, getLocale()));
  const illegal = preset ? deckProblems(PRESETS[preset], listFrom(Object.fromEntries(counts))) : [];
  const complaints = [...faults.map(describeFault), ...illegal.map(withCardName).map(describe)];
  if (counts.size === 0 && faults.length === 0) complaints.push(m.problem_deck_list_empty());
  const remarks = [...notes.map(describeNote), ...complaints];
  if (remarks.length > 0) console.error(remarks.join('\n'));
  return complaints.length > 0 ? 1 : 0;
}
