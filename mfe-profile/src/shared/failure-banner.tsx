import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';

/** An error that scrolls into view. Put it below its button, so that the button does not move when a retry clears it. */
export function FailureBanner({ children }: { children: string }): ReactNode {
  return (
    <Banner tone="error" reveal>
      {children}
    </Banner>
  );
}
