import { conflictsOf } from '$lib/games/mighty/conflicts';
import { isMoot } from '$lib/games/mighty/moot';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS, parseOptions, type PresetName } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import type { PresetWords, RuleBook, Sizing, TableSize } from '$lib/ui/house/book';
import { PRESET_NAMES } from '../choices';
import { SIZE_IDS, resized, sizeIdOf, type SizeId } from '../table-sizes';
import { GROUPS } from './questions';

const ABOUT: Record<PresetName, Omit<PresetWords, 'label'>> = {
  nts: { note: m.about_nts },
  standard: { note: m.about_standard },
  mn: { note: m.about_mn, source: m.source_program },
  daejeon: { note: m.about_daejeon, source: m.source_program },
  gwanak: { note: m.about_gwanak, source: m.source_program },
  busan: { note: m.about_busan, source: m.source_program },
  sinchon: { note: m.about_sinchon, source: m.source_sinchon },
  daegu: { note: m.about_daegu, source: m.source_daegu },
  gwangju: { note: m.about_gwangju, source: m.source_gwangju },
  suwon: { note: m.about_suwon, source: m.source_suwon },
  jeju: { note: m.about_jeju, source: m.source_program },
  snucse: { note: m.about_snucse, source: m.source_snucse },
  sshs: { note: m.about_sshs, source: m.source_sshs },
  kmla: { note: m.about_kmla, source: m.source_wikis },
  dongdaejeon: { note: m.about_dongdaejeon, source: m.source_wikis },
  gshs: { note: m.about_gshs, source: m.source_gshs },
};

const SIZE_NOTES: Record<SizeId, () => string> = {
  2: m.size_two,
  3: m.size_three,
  4: m.size_four,
  5: m.size_five,
  6: m.size_six,
  '6out': m.size_six_out,
  7: m.size_seven,
  '7out': m.size_seven_out,
};

const SIZES: TableSize[] = SIZE_IDS.map((id) => {
  const count = parseInt(id);
  const label = count <= 5 ? m.players : id.endsWith('out') ? m.size_sitting_out : m.size_with_kill;
  return { id, seats: count, label: () => label({ count }), note: SIZE_NOTES[id] };
});

const sizing: Sizing<Options> = {
  all: SIZES,
  of: (options) => SIZES[SIZE_IDS.indexOf(sizeIdOf(options))],
  resize: (options, { id }) => resized(options, id),
};

export const mightyBook: RuleBook = {
  id: 'mighty',
  presets: PRESETS,
  presetWords: Object.fromEntries(
    Object.entries(ABOUT).map(([preset, about]) => [preset, { label: PRESET_NAMES[preset as PresetName], ...about }]),
  ),
  standard: 'standard',
  seats: (options) => (options as Options).seats,
  parseOptions,
  conflicts: conflictsOf,
  isMoot,
  groups: GROUPS,
  sizing,
};
