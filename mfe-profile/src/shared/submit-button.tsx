import { SubmitRow } from '@filmhold/ui/form.tsx';
import type { ComponentProps, ReactNode } from 'react';
import { FailureBanner } from './failure-banner.tsx';

export function SubmitButton({ failure, ...button }: ComponentProps<typeof SubmitRow>): ReactNode {
  return (
    <>
      <SubmitRow wide {...button} />
      {failure && <FailureBanner>{failure}</FailureBanner>}
    </>
  );
}
