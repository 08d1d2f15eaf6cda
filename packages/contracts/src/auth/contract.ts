import type { Contract } from '../common/contract.ts';
import { accountCalls } from './calls/accounts.ts';
import { adminCalls } from './calls/admin.ts';
import { securityCalls } from './calls/security.ts';
import { accessRevokedEvent } from './events/access-revoked.ts';
import { accountMailEvents } from './events/account-mails.ts';
import { suspensionRestatedEvent } from './events/suspension-restated.ts';
import { userChangedEvents } from './events/user-changed.ts';
import { userDeletedEvent } from './events/user-deleted.ts';
import { authForGateway } from './internal-calls/for-gateway.ts';
import { authForProduction } from './internal-calls/for-production.ts';

export const authContract = {
  name: 'auth',
  calls: { ...accountCalls, ...adminCalls, ...securityCalls },
  internalCalls: { ...authForGateway, ...authForProduction },
  events: {
    ...accessRevokedEvent,
    ...accountMailEvents,
    ...suspensionRestatedEvent,
    ...userChangedEvents,
    ...userDeletedEvent,
  },
} as const satisfies Contract;
