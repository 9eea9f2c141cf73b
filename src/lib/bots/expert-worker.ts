import { expose } from 'comlink';
import { seededRandom } from '$lib/core/random';
import { botService } from './answer';

expose(botService(seededRandom(Math.floor(Math.random() * 2 ** 32))));
