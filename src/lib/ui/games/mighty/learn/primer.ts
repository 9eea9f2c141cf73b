import { layoutOf } from '$lib/games/mighty/layout';
import type { Options } from '$lib/games/mighty/options';
import { m } from '$lib/paraglide/messages';
import type { Primer, PrimerPage } from '$lib/ui/learn/primer';
import Scene from './Scene.svelte';

const page = (title: string, text: string, scene: string): PrimerPage => ({
  title,
  text,
  picture: { Drawing: Scene, scene },
});

export const primer: Primer<Options> = (options) => {
  const { drafts, kills, hasFriend } = layoutOf(options);
  return [
    drafts
      ? page(m.primer_draft_title(), m.primer_draft(), 'HK ?')
      : page(m.primer_points_title(), m.primer_points(), 'CT DJ SQ HK CA'),
    page(m.primer_trick_title(), m.primer_trick(), drafts ? 'D9 DK*' : 'D9 DJ DA* D7 DK'),
    page(m.primer_power_title(), m.primer_power(), 'CA < H7+ < JK < SA!'),
    page(m.primer_bid_title(), m.primer_bid({ lowest: options.lowestBid }), 'HA+ HK+ HJ+ H9+ H7+'),
    ...(kills > 0 ? [page(m.primer_kill_title(), m.primer_kill(), '? ? CK* ? ?')] : []),
    ...(hasFriend ? [page(m.primer_friend_title(), m.primer_friend(), '? SA! ? ?')] : []),
  ];
};
