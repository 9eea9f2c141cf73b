import { doneList } from '../app/done-list';

export const { has: isFinished, add: noteFinished } = doneList('lessons');
