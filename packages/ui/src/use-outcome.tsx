import { type ReactNode, useState } from 'react';
import { Confirmation } from './banner.tsx';

/**
 * A success banner for the user's last action. It takes the focus, because the button that was pressed is often gone.
 */
export function useOutcome(): [banner: ReactNode, showOutcome: (content: ReactNode) => void] {
  const [outcome, setOutcome] = useState<{ content: ReactNode; key: number }>({ content: null, key: 0 });
  // A new key mounts a new banner, so that the same text twice in a row takes the focus twice.
  const banner = outcome.content && (
    <Confirmation key={outcome.key} className="user-text">
      {outcome.content}
    </Confirmation>
  );
  return [banner, (content) => setOutcome(({ key }) => ({ content, key: key + 1 }))];
}
