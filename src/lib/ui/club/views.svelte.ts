/** What is asked of a club's standings. Null for whatever there is to show. */
class View {
  season: string | null = $state(null);
  scale: string | null = $state(null);
  by: string | null = $state(null);
}

const views: Record<string, View> = {};

/** Outlives the page, so that coming back from an evening finds the standings as they were. */
export const viewOf = (clubId: string): View => (views[`club ${clubId}`] ??= new View());
