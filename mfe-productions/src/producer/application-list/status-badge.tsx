import { type ApplicationStatus, applicationStatuses } from '@filmhold/contracts/production/labels';
import { Badge } from '@filmhold/ui/badge.tsx';
import type { ReactNode } from 'react';

const tones = { shortlisted: 'ink', hired: 'success', declined: 'outline', withdrawn: 'accent' } as const;

/** An application that is only received gets no badge, so that the others stand out. */
export function StatusBadge({ status }: { status: ApplicationStatus }): ReactNode {
  return status !== 'received' && <Badge tone={tones[status]}>{applicationStatuses[status]}</Badge>;
}
