import * as pages from '@filmhold/contracts/messaging/pages';
import type { PersonPage } from '@filmhold/contracts/production/calls/people';
import { profileReportBody } from '@filmhold/contracts/production/inputs/reports';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { ReportFormDialog } from '@filmhold/web-kit/report-form-dialog.tsx';
import { Link, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { ReasonDialog } from '../shared/reason-dialog.tsx';
import { NO_ANSWER } from '../shared/no-answer.ts';

interface Props {
  kind: 'report' | 'block' | 'remove';
  person: PersonPage;
  onDone: (confirmation: string) => void;
  onClose: () => void;
}

export default function PersonDialog({ kind, person: { userId, name }, onDone, onClose }: Props): ReactNode {
  const queryClient = useQueryClient();
  const params = { id: userId };

  function finish({ message }: { message: string }): void {
    onClose();
    onDone(message);
    void queryClient.invalidateQueries({ queryKey: [PEOPLE_KEY] });
  }

  if (kind === 'report') {
    return (
      <ReportFormDialog
        title="Anmeld profil"
        accused="Personen"
        schema={profileReportBody}
        draftKey={`report-profile:${userId}`}
        send={(body, attempts) => call('POST /api/people/:id/reports', { params, body, attempts })}
        onClose={onClose}
      />
    );
  }
  if (kind === 'remove') {
    return (
      <ReasonDialog
        title={`Vil du fjerne profilsiden for ${name}?`}
        consequence="Siden slettes. Personen kan stadig logge ind og får din begrundelse på mail."
        submitLabel="Fjern profilsiden"
        draftKey={`remove-profile:${userId}`}
        send={(body, attempts) => call('POST /api/people/:id/remove', { params, body, attempts }).then(finish)}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      danger
      isConfirmation
      title={`Vil du blokere ${name}?`}
      submitLabel="Bloker"
      schema={z.object({})}
      defaultValues={{}}
      submit={() => call('POST /api/blocks', { body: { userId } }).then(finish)}
      failureText={(error) => errorTextWithReason(error, 'Kunne ikke blokere personen.', NO_ANSWER)}
      onClose={onClose}
    >
      <p>
        I kan så hverken se hinandens side, skrive, søge eller sende tilbud til hinanden. Du kan fortryde under{' '}
        <Link to={pages.blocks}>Blokeringer</Link>.
      </p>
    </FormDialog>
  );
}
