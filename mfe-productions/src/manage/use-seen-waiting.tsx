import type { Application } from '@filmhold/contracts/calls/applications';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../shared/wording.ts';
import { ChangedMeanwhile } from './changed-meanwhile.tsx';
import { nameOf } from './staffing.ts';

const MAX_NAMES = 5;
/** A longer list would not fit in the 64 kB of a request that outlives its tab. */
const MAX_EXPECTED = 1000;

type Statuses = Record<string, 'received' | 'shortlisted'>;

function statusesOf(waiting: Application[]): Statuses {
  return Object.fromEntries(waiting.map(({ _id, status }) => [_id, status === 'shortlisted' ? status : 'received']));
}

/** For a dialog that declines all who wait: those whom the user has seen, and a notice of any who differ from that. */
export function useSeenWaiting(waiting: Application[]): { expectedStatuses?: Statuses; changes: ReactNode } {
  const [seen, setSeen] = useState(() => statusesOf(waiting));
  const changed = waiting.filter(({ _id, status }) => seen[_id] !== status);

  function describe(application: Application): string {
    if (!seen[application._id]) return `${nameOf(application)} venter også på svar.`;
    return `${nameOf(application)} er ${application.status === 'shortlisted' ? 'blevet' : 'ikke længere'} udvalgt.`;
  }

  const accept = (
    <Button variant="secondary" onClick={() => setSeen(statusesOf(waiting))}>
      Tag {changed.length === 1 ? 'ansøgeren' : 'dem'} med
    </Button>
  );
  const changes = changed.length > 0 && (
    <ChangedMeanwhile choices={accept}>
      {changed.slice(0, MAX_NAMES).map(describe).join(' ')}
      {changed.length > MAX_NAMES && ` Og ${formatCount(changed.length - MAX_NAMES, 'anden', 'andre')}.`}
    </ChangedMeanwhile>
  );
  return { expectedStatuses: Object.keys(seen).length <= MAX_EXPECTED ? seen : undefined, changes };
}
