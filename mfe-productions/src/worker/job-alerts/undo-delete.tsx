import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import { useSaveAlert } from '../../api/job-alerts.ts';

/** Deleting does not ask first, because it can be undone here. */
export function UndoDelete({ alert, onRestored }: { alert: Alert; onRestored: () => void }): ReactNode {
  const { mutate, isPending, error } = useSaveAlert();
  return (
    <>
      <p>Jobagenten er slettet.</p>
      <Actions>
        <Button variant="secondary" busy={isPending} onClick={() => mutate(alert, { onSuccess: onRestored })}>
          Fortryd
        </Button>
      </Actions>
      {error && <p role="alert">{errorTextWithReason(error, 'Kunne ikke oprette jobagenten igen.')}</p>}
    </>
  );
}
