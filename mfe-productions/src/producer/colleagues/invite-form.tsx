import { invitationBody } from '@filmhold/contracts/production/inputs/managing';
import { EmailField } from '@filmhold/ui/address-fields.tsx';
import { Form, SubmitRow } from '@filmhold/ui/form.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { changeFailureText, useChange } from '../../api/use-change.ts';

const FAILED = 'Kunne ikke sende invitationen.';

interface Props {
  productionId: string;
  onDone: (confirmation: string) => void;
}

export function InviteForm({ productionId: id, onDone }: Props): ReactNode {
  const change = useChange(FAILED);
  const { form, field, onSubmit, submission } = useSchemaForm({
    schema: invitationBody,
    defaultValues: { email: '' },
    failureText: (error) => (isRefusal(error) && error.fields.email) || changeFailureText(error, FAILED),
    async submit(body): Promise<void> {
      const confirmation = await change(() => call('POST /api/production/:id/managers', { params: { id }, body }));
      onDone(confirmation);
      form.resetField('email');
    },
  });
  return (
    <Form onSubmit={onSubmit}>
      <EmailField
        label="Kollegaens email"
        hint="Invitationen gælder i 14 dage, og kun for denne adresse."

        autoComplete="off"
        {...field('email')}
      />
      <SubmitRow {...submission}>Send invitation</SubmitRow>
    </Form>
  );
}
