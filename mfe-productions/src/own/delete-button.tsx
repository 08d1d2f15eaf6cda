import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { Button } from '@filmhold/ui/button.tsx';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { applicationsOf } from '../manage/use-own-productions.ts';
import { ignoreNotFound } from '../shared/ignore-not-found.ts';
import { useRefreshProductions } from '../shared/queries.ts';
import { applicationCount } from '../shared/wording.ts';

interface Props {
  production: Production;
  onDeleted: () => void;
}

export function DeleteButton(props: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" aria-label={`Slet ${props.production.title}`} onClick={() => setAsking(true)}>
        Slet
      </Button>
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function DeleteDialog({ production, onDeleted, onClose }: Props & { onClose: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const refresh = useRefreshProductions();
  const applications = applicationsOf(production).length;
  const notifiesApplicants = applicationsOf(production).some(
    ({ status }) => status !== 'declined' && status !== 'withdrawn',
  );
  const { mutate, isIdle, isError } = useMutation({
    mutationFn: (id: string) => ignoreNotFound(call('DELETE /api/production/:id', { params: { id } })),
    onSuccess() {
      queryClient.setQueryData<Production[]>(sharedQueryKeys.ownProductions, (productions) =>
        productions?.filter(({ id }) => id !== production.id),
      );
      void refresh();
      // Closed first, because the page's notice cannot take the focus while the dialog is open.
      onClose();
      onDeleted();
    },
  });
  return (
    <ConfirmDialog
      title={`Vil du slette „${production.title}“?`}
      confirmLabel="Slet produktionen"
      busy={!isIdle && !isError}
      error={isError ? 'Kunne ikke slette produktionen...' : undefined}
      onConfirm={() => mutate(production.id)}
      onClose={onClose}
    >
      Opslaget {applications > 0 && `og ${applicationCount(applications)} `}forsvinder, og det kan ikke fortrydes.{' '}
      {notifiesApplicants && 'De, der venter på svar eller er hyret, får besked. '}Dine samtaler bliver, hvor de er.
    </ConfirmDialog>
  );
}
