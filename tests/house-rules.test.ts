import { BOT_LEVELS } from '$lib/bots/bot';
import { conformUnderHouseRules } from './suites/house-rules';

await conformUnderHouseRules(BOT_LEVELS, 2);
