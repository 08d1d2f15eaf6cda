import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { errorTextWithReason, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';
import type { Deletion } from './use-deletion.ts';

export function deletionFailureText(error: unknown): string {
  return isUnanswered(error)
    ? 'Vi fik intet svar, så vi ved ikke, om din profil er slettet. Prøv igen, så finder vi ud af det.'
    : errorTextWithReason(error, 'Kunne ikke slette din profil.');
}

/** What became of a deletion whose dialog is closed. */
export function DeletionStatus({ deletion }: { deletion: Deletion }): ReactNode {
  if (deletion.isPending) {
    return <Banner tone="warning">Sletningen er sendt og kan ikke annulleres. Vi venter på svar.</Banner>;
  }
  if (!deletion.isError) return null;
  return (
    <>
      <FailureBanner>{deletionFailureText(deletion.error)}</FailureBanner>
      {isUnanswered(deletion.error) && (
        <Button fit variant="danger" onClick={() => deletion.mutate(deletion.variables)}>
          Prøv at slette igen
        </Button>
      )}
    </>
  );
}
