import { Notice } from '@filmhold/ui/notice.tsx';
import type { ReactNode } from 'react';

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** Goes below its button: above, a retry that clears it would move the button away under a double click. */
export function Failure({ children }: { children: string }): ReactNode {
  return (
    <Notice ref={bringIntoView} tone="error">
      {children}
    </Notice>
  );
}
