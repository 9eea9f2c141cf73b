import { expose } from 'comlink';
import { seededRandom } from '$lib/games/random';
import { botService } from './answer';

expose(botService(seededRandom(Math.floor(Math.random() * 2 ** 32))));
