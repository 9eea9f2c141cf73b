import { digest } from '$lib/net/identity';
import type { DeviceId } from '$lib/net/mesh';

// All that proves something about a room comes one way from its token, which only members see.

export const SECRET_LENGTH = 24;
const INVITED = 'invited ';

export const brokerTokenOf = (token: string): string => digest('broker', token);
export const relayKeyOf = (token: string): string => digest('relay', token);

/** What a link or a QR code holds beside the code. */
export const secretOf = (token: string): string => digest('invite', token).slice(0, SECRET_LENGTH);

/** A pass is tied to one key, so that showing it gives nothing away. */
export const membersPass = (token: string, device: DeviceId): string => digest('pass', token, device);
export const invitedPass = (secret: string, device: DeviceId): string => INVITED + digest('pass', secret, device);
export const isMembersPass = (pass: string | null): boolean => pass !== null && !pass.startsWith(INVITED);
