import { learnProblems } from '../app/problems';
import '../table/problems';

// What a link, a game's file or a backup can be refused for.
learnProblems(
  import.meta.glob(
    [
      '$lib/paraglide/messages/problem_{backup,file,link,shared,record}_*.js',
      '$lib/paraglide/messages/problem_{newer_record,unknown_preset}.js',
      '$lib/paraglide/messages/problem_mighty_{unknown_card,pile_size,dealt_twice,options*}.js',
      '$lib/paraglide/messages/problem_duel_{recorded_deck,deck_entry,deck_sizes}.js',
    ],
    { eager: true },
  ),
);

export { describe } from '../app/problems';
