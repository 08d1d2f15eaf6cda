import { type ReactNode, useState } from 'react';
import { Banner } from './banner.tsx';

/** A success notice for the user's last action. It takes the focus, because the button that was pressed is often gone. */
export function useOutcome(): [notice: ReactNode, showOutcome: (content: ReactNode) => void] {
  const [outcome, setOutcome] = useState<{ content: ReactNode; key: number }>({ content: null, key: 0 });
  // A new key mounts a new notice, so that the same text twice in a row takes the focus twice.
  const notice = outcome.content && (
    <Banner key={outcome.key} tone="success" focus className="user-text">
      {outcome.content}
    </Banner>
  );
  return [notice, (content) => setOutcome(({ key }) => ({ content, key: key + 1 }))];
}
