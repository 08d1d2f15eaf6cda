import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import { isSameAddress } from '../shared/address.ts';

export interface Invitation {
  id: string;
  email: string;
  expiresAt: Date;
  /**
   * These colleagues have left since the invitation was sent. They cannot use it, whichever address they have or take.
   */
  voidFor?: string[];
}

export function mayAccept({ email, expiresAt, voidFor }: Invitation, user: Addressed, now: Date): boolean {
  return isSameAddress(email, provenAddress(user)) && expiresAt > now && !voidFor?.includes(user.id);
}
