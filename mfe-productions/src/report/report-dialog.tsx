import { reportBody } from '@filmhold/contracts/calls/reports';
import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions, Form, FormRow } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useState } from 'react';

export default function ReportDialog({
  productionId,
  onClose,
}: {
  productionId: string;
  onClose: () => void;
}): ReactNode {
  const { user } = useCurrentUser();
  const [thanks, setThanks] = useState<string>();
  const { form, onSubmit, failure } = useSchemaForm({
    schema: reportBody,
    defaultValues: {
      productionId,
      reason: '',
      name: user ? `${user.fname} ${user.lname}` : '',
      email: user?.email ?? '',
    },
    draftKey: `report:${productionId}`,
    submit: async (body) => setThanks((await call('POST /api/reports', { body })).message),
    failureText: (error) => errorTextWithReason(error, 'Kunne ikke sende anmeldelsen.'),
  });
  const { register, formState } = form;
  const { errors, isSubmitting } = formState;
  return (
    <Dialog title="Anmeld opslag" onClose={onClose}>
      {thanks ? (
        <Notice tone="success" focus>
          {thanks}
        </Notice>
      ) : (
        <Form onSubmit={onSubmit}>
          <TextArea
            label="Hvad er der galt?"
            hint="Fx svindel, diskrimination eller ulovligt indhold. Producenten får ikke at vide, hvem du er."
            error={errors.reason?.message}
            {...register('reason')}
          />
          <FormRow>
            <TextField label="Navn" autoComplete="name" error={errors.name?.message} {...register('name')} />
            <TextField
              label="Email"
              inputMode="email"
              autoComplete="email"
              autoCapitalize="none"
              error={errors.email?.message}
              {...register('email')}
            />
          </FormRow>
          <Actions>
            <Button type="submit" busy={isSubmitting}>
              Send anmeldelse
            </Button>
            <Button variant="quiet" onClick={onClose}>
              Annuller
            </Button>
          </Actions>
          {failure && <Notice tone="error">{failure}</Notice>}
        </Form>
      )}
    </Dialog>
  );
}
