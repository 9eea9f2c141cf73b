import { makeInvitationCode, type Invitation } from '$lib/club/keys';
import { CLUBS } from '../history/addresses';
import { linkTo } from '$lib/ui/app/links';

export const PAD = '#/pad';

export const clubAddress = (id: string): string => `${CLUBS}/${id}`;
export const eveningAddress = (id: string, day: string): string => `${clubAddress(id)}/${day}`;
export const peopleAddress = (id: string): string => `${clubAddress(id)}/people`;
export const manageAddress = (id: string): string => `${clubAddress(id)}/manage`;
export const newPadAddress = (id: string): string => `${PAD}/${id}`;
export const padAddress = (id: string, page: string): string => `${newPadAddress(id)}/${page}`;
export const invitationLink = (invitation: Invitation): string =>
  linkTo(`${CLUBS}/join/${makeInvitationCode(invitation)}`);
