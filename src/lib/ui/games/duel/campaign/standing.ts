import { CAMPAIGN, type Stage } from '$lib/bots/duel/campaign/campaign';
import { duelChoices } from '../choices';

export const CAMPAIGN_ADDRESS = '#/duel/campaign';
export const stageAddress = ({ id }: Stage): string => `${CAMPAIGN_ADDRESS}/${id}`;

export const isBeaten = ({ number }: Stage): boolean => number <= duelChoices().rungs;
export const isOpen = ({ number }: Stage): boolean => number <= duelChoices().rungs + 1;
export const beatenStages = (): Stage[] => CAMPAIGN.filter(isBeaten);

/** Undefined once all are beaten. */
export const nextStage = (): Stage | undefined => CAMPAIGN.find((stage) => !isBeaten(stage));
