import { dayOf, formatDay } from '@filmhold/contracts/common/days';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { queueForAdmins } from './queue-for-admins.ts';

export const mailBackupOverdue: EventHandler<Deps, 'backup.overdue'> = (deps, { type, data }, transaction) =>
  queueForAdmins(deps, transaction, {
    kind: type,
    letter: {
      subject: 'Filmhold mangler en sikkerhedskopi',
      heading: 'Den natlige sikkerhedskopi er gået i stå',
      body: [
        data.lastStoredAt
          ? `Den seneste komplette sikkerhedskopi er fra den ${formatDay(dayOf(new Date(data.lastStoredAt)))}.`
          : 'Der er endnu ikke gemt en komplet sikkerhedskopi.',
        'Bed den, der driver siden, om at køre „npm run doctor“ og læse loggen fra jobbet filmhold-backup.',
      ],
      footnote: 'Du får denne mail én gang i døgnet, til der er gemt en ny.',
    },
  });
