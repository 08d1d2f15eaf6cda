import { Button } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';
import { Failure } from './failure.tsx';

interface Props {
  busy: boolean;
  failure: string | undefined;
  children: string;
}

export function Submit({ busy, failure, children }: Props): ReactNode {
  return (
    <>
      <Button type="submit" wide busy={busy}>
        {children}
      </Button>
      {failure && <Failure>{failure}</Failure>}
    </>
  );
}
