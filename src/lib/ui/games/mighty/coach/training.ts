import type { Move } from '$lib/games/game';
import { Kind, argumentOf, cardPlayed, kindOf } from '$lib/games/mighty/moves';
import { seatOfPlay, type View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { NameOf, RecapRow, Training } from '$lib/ui/coach/coach';
import { finishedTricks } from '../board/trick-facts';
import { bidLabel, cardText, friendCallName } from '../words';

function recap(view: View, nameOf: NameOf): RecapRow[] {
  const { seat, declarer, contract, friendCall, friend, discards } = view;
  const calls = view.calls.flatMap(({ seat: caller, move }) => {
    const isBid = kindOf(move) === Kind.bid || kindOf(move) === Kind.run;
    const said = isBid ? bidLabel(move) : kindOf(move) === Kind.pass ? m.pass() : m.redeal();
    return isBid || caller === seat ? { text: `${nameOf(caller)} ${said}`, isOwn: caller === seat } : [];
  });
  const auction = { title: m.auction(), parts: calls };
  if (declarer === null || contract === null) return [auction];
  const isOwn = declarer === seat;
  const callName = (call: Move): string =>
    kindOf(call) === Kind.friendCard ? cardText(argumentOf(call)) : friendCallName(call, nameOf);
  const called = friendCall === null ? [] : [{ text: callName(friendCall), isOwn }];
  const helper = typeof friend === 'number' ? [{ text: nameOf(friend), isOwn: friend === seat }] : [];
  return [
    auction,
    { title: m.contract(), parts: [{ text: `${nameOf(declarer)} ${bidLabel(contract)}`, isOwn }] },
    { title: m.coach_exchange(), parts: discards.map((card) => ({ text: cardText(card), isOwn })) },
    { title: m.friend(), parts: [...called, ...helper] },
    ...finishedTricks(view).map((trick, at) => ({
      title: m.coach_trick({ number: at + 1 }),
      parts: trick.plays.map((move, place) => {
        const player = seatOfPlay(view, trick, place);
        return { text: cardText(cardPlayed(move)), isOwn: player === seat, wins: player === trick.winner };
      }),
    })),
  ];
}

export const training: Training<View> = {
  skills: {
    bidding: m.skill_bidding,
    exchange: m.skill_exchange,
    declaring: m.skill_declaring,
    helping: m.skill_helping,
    defending: m.skill_defending,
  },
  drills: async () => (await import('./drills.json')).default,
  recap,
};
