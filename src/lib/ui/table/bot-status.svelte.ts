/** `failed`: a bot could not move at all. `noExpert`: the club bot moved in its place. */
export type BotTrouble = 'failed' | 'noExpert';

/** How the latest bot's move went, and what of it the player has already read. */
export const botStatus: Record<'trouble' | 'dismissed', BotTrouble | null> = $state({ trouble: null, dismissed: null });
