import { availabilities, type Availability } from '@filmhold/contracts/production/labels';
import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';

const tones = { free: 'success', unknown: 'outline', busy: 'accent' } as const;

export function AvailabilityBadge({ availability }: { availability: Availability | undefined }): ReactNode {
  return availability && <Badge tone={tones[availability]}>{availabilities[availability]}</Badge>;
}
