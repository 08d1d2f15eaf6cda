import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';

interface Props {
  of: 'samtaler' | 'beskeder';
  error: unknown;
  onRetry: () => unknown;
}

export function loadFailureText(of: Props['of'], error: unknown): string {
  return isRefusal(error) ? `Kunne ikke hente ${of}` : `Der opstod en fejl ved hentning af ${of}`;
}

export function LoadFailure({ of, error, onRetry }: Props): ReactNode {
  return (
    <ErrorState title={loadFailureText(of, error)} onRetry={onRetry}>
      {(isRefusal(error) && error.message) || undefined}
    </ErrorState>
  );
}
