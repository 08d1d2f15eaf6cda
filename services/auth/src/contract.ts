import { authContract } from '@filmhold/contracts/auth/contract';
import { mailForAuth } from '@filmhold/contracts/mail/internal-calls/for-auth';
import { messagingForAuth } from '@filmhold/contracts/messaging/internal-calls/for-auth';
import { productionForAuth } from '@filmhold/contracts/production/internal-calls/for-auth';
import { uploadForAuth } from '@filmhold/contracts/upload/internal-calls/for-auth';
import type { ServiceContract } from '@filmhold/service-kit/contract';

export const contract = {
  ...authContract,
  asks: { ...mailForAuth, ...messagingForAuth, ...productionForAuth, ...uploadForAuth },
  consumes: {},
} satisfies ServiceContract<'auth'>;
