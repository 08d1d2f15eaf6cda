import { reportDecisionBody } from '@filmhold/contracts/production/inputs/reports';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { ReasonField } from '@filmhold/web-kit/reason-field.tsx';
import type { ReactNode } from 'react';
import { useRefreshProductions } from '../../api/productions.ts';
import type { DialogHandlers } from '../../producer/dialogs/change-dialog.tsx';
import type { AdminAction } from './admin-actions.ts';

const schema = reportDecisionBody.pick({ reason: true });

export function AdminActionDialog({ action, onDone, onClose }: DialogHandlers & { action: AdminAction }): ReactNode {
  const { label, subject, consequence, irreversible, perform } = action;
  const refresh = useRefreshProductions();

  async function submit({ reason }: { reason: string }): Promise<void> {
    // The lists are refreshed after a refusal too, which may mean that another admin acted first.
    const { message } = await perform(reason).finally(refresh);
    onClose();
    onDone(message);
  }

  return (
    <FormDialog
      title={`${label}?`}
      submitLabel={label}
      danger={irreversible}
      schema={schema}
      defaultValues={{ reason: '' }}
      submit={submit}
      failureText={(error) => errorText(error, 'Der opstod en fejl. Prøv igen.')}
      onClose={onClose}
    >
      <div>
        <p className="user-text">
          <strong>{subject}</strong>
        </p>
        <p>{consequence}</p>
      </div>
      <ReasonField hint="Gemmes i loggen med dit navn." rows={5} />
    </FormDialog>
  );
}
