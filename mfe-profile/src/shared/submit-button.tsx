import { Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';
import { FailureNotice } from './failure-notice.tsx';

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
      {failure && <FailureNotice>{failure}</FailureNotice>}
    </>
  );
}
