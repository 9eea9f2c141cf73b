export const HUB_ADDRESS = '#/duel';
