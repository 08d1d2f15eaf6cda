import type { OwnApplication } from '@filmhold/contracts/calls/applications';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ignoreNotFound } from '../shared/ignore-not-found.ts';
import { useRefreshProductions } from '../shared/queries.ts';

interface Props {
  application: OwnApplication;
  onWithdrawn: (outcome: string) => void;
  onClose: () => void;
}

const wording = {
  waiting: {
    title: 'Vil du trække din ansøgning tilbage?',
    warning: 'Ansøgningen bliver slettet. Du kan søge igen, så længe stillingen er ledig.',
    confirm: 'Træk ansøgningen tilbage',
    done: 'Din ansøgning er trukket tilbage.',
  },
  hired: {
    title: 'Vil du melde fra?',
    warning: 'Du er hyret. Producenten får besked med det samme, og din plads kan gå til en anden.',
    confirm: 'Meld fra',
    done: 'Du har meldt fra, og producenten får besked.',
  },
};

export function WithdrawDialog({ application, onWithdrawn, onClose }: Props): ReactNode {
  const { _id, status, positionLabel, productionTitle } = application;
  const { title, warning, confirm, done } = wording[status === 'hired' || status === 'withdrawn' ? 'hired' : 'waiting'];
  const refresh = useRefreshProductions();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => ignoreNotFound(call('DELETE /api/applications/:id', { params: { id: _id } })),
    async onSuccess() {
      await refresh();
      onClose();
      onWithdrawn(done);
    },
  });
  return (
    <ConfirmDialog
      title={title}
      confirmLabel={confirm}
      busy={isPending}
      error={error ? errorTextWithReason(error, 'Kunne ikke trække ansøgningen tilbage.') : undefined}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <p className="user-text">
        <strong>
          {positionLabel} på „{productionTitle}“
        </strong>
      </p>
      <p>{warning}</p>
    </ConfirmDialog>
  );
}
