import { addressKey } from '@filmhold/contracts/common/address-key';
import { digest } from '@filmhold/service-kit/digest';

/** Voids the mail of each invitation that was made up to `withdrawnAt`. */
export interface WithdrawnInvitation {
  _id: string;
  withdrawnAt: Date;
  expiresAt: Date;
}

/** A digest, so that the address is not kept. */
export function invitationKey({ productionId, email }: { productionId: string; email: string }): string {
  return digest(productionId, addressKey(email));
}
