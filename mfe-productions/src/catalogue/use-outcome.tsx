import { Notice } from '@filmhold/ui/notice.tsx';
import { type ReactNode, useState } from 'react';

/** The confirmation of the last action on a list. It takes the focus, since the entry that had it may be gone. */
export function useOutcome(): [notice: ReactNode, tell: (outcome: ReactNode) => void] {
  const [last, setLast] = useState<{ outcome: ReactNode; number: number }>();
  const notice = last && (
    <Notice key={last.number} tone="success" focus>
      {last.outcome}
    </Notice>
  );
  return [notice, (outcome) => setLast((before) => ({ outcome, number: (before?.number ?? 0) + 1 }))];
}
