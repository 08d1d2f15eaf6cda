import { Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';
import { FailureBanner } from './failure-banner.tsx';

interface Props {
  busy: boolean;
  failure: string | undefined;
  children: string;
}

export function SubmitButton({ busy, failure, children }: Props): ReactNode {
  return (
    <>
      <Button type="submit" wide busy={busy}>
        {children}
      </Button>
      {failure && <FailureBanner>{failure}</FailureBanner>}
    </>
  );
}
