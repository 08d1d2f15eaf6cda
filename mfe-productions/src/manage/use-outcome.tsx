import { Notice } from '@filmhold/ui/notice.tsx';
import { type ReactNode, useState } from 'react';

/** A notice of what was just done. It takes the focus, because the button that did it is often gone. */
export function useOutcome(): [notice: ReactNode, report: (text: string) => void] {
  const [outcome, setOutcome] = useState({ text: '', turn: 0 });
  const notice = outcome.text && (
    <Notice key={outcome.turn} tone="success" focus className="user-text">
      {outcome.text}
    </Notice>
  );
  return [notice, (text) => setOutcome(({ turn }) => ({ text, turn: turn + 1 }))];
}
