import { noonOf } from '$lib/analysis/days';
import type { Change, Kept, Kind } from '$lib/club/lines';
import type { Page } from '$lib/club/page';
import { handIn } from '$lib/club/sheet';
import { m } from '$lib/paraglide/messages';
import { listed } from '../app/formats';
import { nameOf } from '../app/players';
import { fullDateName } from '../history/words';
import type { OpenClub } from './club';
import { describeHand } from './pad/describe';

const MOST_NAMED = 3;

/** What one member did at one moment. */
export interface Act {
  id: string;
  text: string;
  by: string;
  at: number;
  isUndoing: boolean;
  /** Empty once a later change stands over it. */
  undoing: Change[];
}

/** Keeping the score is no change to it. */
function isRoutine(page: Page, kept: Kept): boolean {
  const { kind } = kept.line;
  return kind === 'table' || ((kind === 'hand' || kind === 'day') && !page.before(kept));
}

function describe(open: OpenClub, page: Page, kept: Kept): string {
  const { club } = open;
  const { line } = kept;
  const earlier = page.before(kept);
  const was = <Of extends Kind>(): Kept<Of>['line']['value'] | null =>
    (earlier as Kept<Of> | undefined)?.line.value ?? null;
  const entry = (handle: string): string => {
    const { merged, ...person } = club.roster.personOf(handle);
    return nameOf(merged.find(({ id }) => id === handle) ?? person);
  };
  const handAt = (version: Kept | undefined): string | null => {
    const hand = version && handIn(page, version as Kept<'hand'>);
    return hand ? describeHand(open, hand) : null;
  };
  switch (line.kind) {
    case 'hand': {
      const [before, after] = [handAt(earlier), handAt(kept)];
      if (!after) return m.club_change_removed({ thing: before ?? '' });
      return before ? `${before} → ${after}` : m.club_change_restored({ thing: after });
    }
    case 'person': {
      const before = was<'person'>();
      if (!line.value) return m.club_change_left({ name: entry(line.subject) });
      return before ? `${nameOf(before)} → ${nameOf(line.value)}` : m.club_change_added({ thing: nameOf(line.value) });
    }
    case 'link':
      return line.value === null
        ? m.club_change_parted({ name: entry(line.subject) })
        : m.club_change_merged({ name: entry(line.subject), other: entry(line.value) });
    case 'recast':
      return m.club_change_recast({ name: club.nameOf(line.value ?? line.subject) });
    case 'season':
      if (!line.value) return m.club_change_removed({ thing: was<'season'>()?.name ?? '' });
      return `${m.club_season()}: ${line.value.name}`;
    case 'totals':
      return (line.value ? m.club_change_added : m.club_change_removed)({ thing: m.club_old_totals() });
    case 'day':
      return `${m.stats_date()}: ${line.value ? fullDateName(noonOf(line.value.day)) : ''}`;
    case 'name':
      return `${m.club_name()}: ${line.value ?? ''}`;
    case 'least':
      return `${m.club_least()}: ${line.value ?? 0}`;
    default:
      return m.club_change_rules();
  }
}

export function changesOn(open: OpenClub, pages: readonly Page[]): Act[] {
  const acts = new Map<string, [Page, Kept][]>();
  for (const page of pages) {
    for (const kept of page.lines) {
      const { by, at, kind } = kept.line;
      const name = `${at} ${kind} ${by?.id}`;
      if (by && !isRoutine(page, kept)) acts.set(name, [...(acts.get(name) ?? []), [page, kept]]);
    }
  }
  return [...acts]
    .map(([id, lines]) => {
      const { at, by, undoes } = lines[0][1].line;
      const texts = [...new Set(lines.map(([page, kept]) => describe(open, page, kept)))];
      const more = texts.length > MOST_NAMED ? ` +${texts.length - MOST_NAMED}` : '';
      const standing = lines.filter(([page, kept]) => page.stands(kept));
      return {
        id,
        text: listed(texts.slice(0, MOST_NAMED)) + more,
        by: by?.name ?? '',
        at,
        isUndoing: undoes === true,
        undoing: standing.map(([page, kept]) => page.undoing(kept)),
      };
    })
    .sort((a, b) => b.at - a.at);
}
