import { expose } from 'comlink';
import { seededRandom } from '$lib/games/random';
import { answer, type BotRequest } from './answer';

const random = seededRandom(Math.floor(Math.random() * 2 ** 32));

expose((request: BotRequest) => answer(request, random));
