import { addressKey } from '@filmhold/contracts/common/address-key';
import { invitationBody } from '@filmhold/contracts/production/inputs/managing';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { changeFailureText } from '../../api/send-change.ts';
import { useChange } from '../../api/use-change.ts';
import { verifyProduction } from '../../api/verify.ts';

const FAILED = 'Kunne ikke sende invitationen.';

interface Invitation {
  id: string;
  email: string;
}

interface Props {
  productionId: string;
  invitations: Invitation[];
  onDone: (confirmation: string) => void;
}

export function InviteForm({ productionId: id, invitations, onDone }: Props): ReactNode {
  const change = useChange(FAILED);
  const { form, onSubmit, failure } = useSchemaForm({
    schema: invitationBody,
    defaultValues: { email: '' },
    failureText: (error) => (isRefusal(error) && error.fields.email) || changeFailureText(error, FAILED),
    async submit(body): Promise<void> {
      // Inviting an address again gives its invitation a new id.
      const isThisOne = (invitation: Invitation): boolean =>
        addressKey(invitation.email) === addressKey(body.email) && invitations.every((old) => old.id !== invitation.id);
      const confirmation = await change(
        (options) => call('POST /api/production/:id/managers', { params: { id }, body, ...options }),
        verifyProduction(id, (now) => now.management?.invitations.some(isThisOne) ?? false, 'Invitationen er sendt.'),
      );
      onDone(confirmation);
      form.resetField('email');
    },
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <Form onSubmit={onSubmit}>
      <TextField
        label="Kollegaens email"
        hint="Invitationen gælder i 14 dage, og kun for denne adresse."
        inputMode="email"
        autoCapitalize="none"
        autoComplete="off"
        error={errors.email?.message}
        {...form.register('email')}
      />
      <Actions>
        <Button type="submit" busy={isSubmitting}>
          Send invitation
        </Button>
      </Actions>
      {failure && <Banner tone="error">{failure}</Banner>}
    </Form>
  );
}
