import { Button } from '@filmhold/ui/button.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import type { ReactNode } from 'react';

interface Props {
  busy: boolean;
  failure: string | undefined;
  children: string;
}

export function Submit({ busy, failure, children }: Props): ReactNode {
  return (
    <>
      {failure && <Notice tone="error">{failure}</Notice>}
      <Button type="submit" wide busy={busy}>
        {children}
      </Button>
    </>
  );
}
