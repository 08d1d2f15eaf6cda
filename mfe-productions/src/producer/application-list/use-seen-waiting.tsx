import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';
import { useApplicationOrder } from '../../api/applicants.ts';
import { canBeWrittenTo, nameOf, type Position, waitingApplications, waitingCount } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { ChangedMeanwhile } from '../dialogs/changed-meanwhile.tsx';

const MAX_NAMES = 5;
/** A longer list would not fit in the 64 kB of a request that outlives its tab. */
const MAX_EXPECTED = 1000;

type Statuses = Record<string, 'received' | 'shortlisted'>;

function statusesOf(applications: Pick<Application, '_id' | 'status'>[]): Statuses {
  return Object.fromEntries(
    applications.flatMap(({ _id, status }) =>
      status === 'received' || status === 'shortlisted' ? [[_id, status]] : [],
    ),
  );
}

interface SeenWaiting {
  expectedStatuses?: Statuses;
  changes: ReactNode;
  /** Whether a message could reach any of the waiting applicants. */
  canBeTold: boolean;
}

/** Tells a dialog that declines everyone which applicants the user has seen, and warns of any others. */
export function useSeenWaiting(production: Production, positions: Position[]): SeenWaiting {
  const { data, refetch } = useApplicationOrder(production, positions, { filter: 'alle', order: 'newest' });
  const seen = statusesOf(data ?? []);
  const waiting = positions.flatMap(waitingApplications);
  const changed = data ? waiting.filter(({ _id, status }) => seen[_id] !== status) : [];

  function describe(application: Application): string {
    if (!seen[application._id]) return `${nameOf(application)} venter også på svar.`;
    return `${nameOf(application)} er ${application.status === 'shortlisted' ? 'blevet' : 'ikke længere'} favorit.`;
  }

  const accept = (
    <Button variant="secondary" onClick={() => void refetch()}>
      Tag {changed.length === 1 ? 'ansøgeren' : 'dem'} med
    </Button>
  );
  const changes = changed.length > 0 && (
    <ChangedMeanwhile choices={accept}>
      {changed.slice(0, MAX_NAMES).map(describe).join(' ')}
      {changed.length > MAX_NAMES && ` Og ${formatCount(changed.length - MAX_NAMES, 'anden', 'andre')}.`}
    </ChangedMeanwhile>
  );
  const canBeTold = waiting.length < waitingCount(...positions) || waiting.some(canBeWrittenTo);
  return { expectedStatuses: data && Object.keys(seen).length <= MAX_EXPECTED ? seen : undefined, changes, canBeTold };
}
