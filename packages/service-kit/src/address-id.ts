import { hash } from 'node:crypto';
import { addressKey } from '@filmhold/contracts/common/address-key';

const ID_LENGTH = 24;

/** A guest has no user id, so their choice of mails is kept under this one. It does not hold the address itself. */
export const guestAddressId = (email: string): string => hash('sha256', addressKey(email), 'hex').slice(0, ID_LENGTH);
