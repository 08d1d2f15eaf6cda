import { describeDays } from '@filmhold/contracts/production/day-lists';
import type { Gap } from '@filmhold/contracts/production/replies/gap';
import type { ReactNode } from 'react';
import { describeGap } from '../model/staffing.ts';

export function GapText({ gap }: { gap: Gap }): ReactNode {
  return (
    <p className="user-text">
      <strong>{describeGap(gap)}</strong>
      {gap.message && ` „${gap.message}“`}
      {gap.days.length > 0 && ` I mangler en afløser ${describeDays(gap.days)}.`}
    </p>
  );
}
