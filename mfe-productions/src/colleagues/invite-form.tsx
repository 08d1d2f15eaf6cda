import { invitationBody } from '@filmhold/contracts/calls/hiring';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { useChange } from '../manage/use-change.ts';

const FAILED = 'Kunne ikke sende invitationen.';

export function InviteForm({
  productionId: id,
  onDone,
}: {
  productionId: string;
  onDone: (confirmation: string) => void;
}): ReactNode {
  const change = useChange(FAILED);
  const { form, onSubmit, failure } = useSchemaForm({
    schema: invitationBody,
    defaultValues: { email: '' },
    failureText: (error) => errorText(error, FAILED),
    async submit(body): Promise<void> {
      onDone(await change(() => call('POST /api/production/:id/managers', { params: { id }, body, keepalive: true })));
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
      {failure && <Notice tone="error">{failure}</Notice>}
    </Form>
  );
}
