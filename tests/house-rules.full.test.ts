import { BOT_LEVELS } from '$lib/bots/bot';
import { conformUnderHouseRules } from './suites/house-rules';

for (const level of BOT_LEVELS) await conformUnderHouseRules([level], 12);
