import { authContract } from './auth/contract.ts';
import type { Contract } from './common/contract.ts';
import type { ServiceName } from './common/services.ts';
import { mailContract } from './mail/contract.ts';
import { messagingContract } from './messaging/contract.ts';
import { productionContract } from './production/contract.ts';
import { uploadContract } from './upload/contract.ts';

/** Every service's contract, for tools and tests. A slice that imported this would be released with every other. */
export const contracts = {
  auth: authContract,
  production: productionContract,
  messaging: messagingContract,
  upload: uploadContract,
  mail: mailContract,
} satisfies Record<ServiceName, Contract>;

/** The service that serves a call or publishes an event. The gateway serves the calls that no service does. */
export function ownerOf(name: string): ServiceName | 'gateway' {
  return Object.values(contracts).find(({ calls, events }) => name in calls || name in events)?.name ?? 'gateway';
}
