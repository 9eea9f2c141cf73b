import { learnProblems } from '../app/problems';

export { describe } from '../app/problems';

learnProblems(import.meta.glob('$lib/paraglide/messages/problem_{malformed,unknown_game,table_*}.js', { eager: true }));
