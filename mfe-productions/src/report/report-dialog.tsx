import { reportBody } from '@filmhold/contracts/calls/reports';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { type ReactNode, useState } from 'react';

interface Props {
  productionId: string;
  /** The production's offer that is reported. */
  offer?: { offerId: string; token: string | null };
  onClose: () => void;
}

export default function ReportDialog({ productionId, offer, onClose }: Props): ReactNode {
  const { user } = useCurrentUser();
  const [thanks, setThanks] = useState<string>();
  const name = user ? `${user.fname} ${user.lname}` : '';
  return (
    <FormDialog
      title={offer ? 'Anmeld tilbud' : 'Anmeld opslag'}
      submitLabel="Send anmeldelse"
      schema={reportBody}
      defaultValues={{ productionId, reason: '', name, email: user?.email ?? '' }}
      draftKey={`report:${productionId}`}
      submit={async (body, { keyFor }) =>
        setThanks(
          (await call('POST /api/reports', { body: { ...body, ...offer }, idempotencyKey: keyFor(body) })).message,
        )
      }
      successText={thanks}
      failureText={(error) => errorTextWithReason(error, 'Kunne ikke sende anmeldelsen.')}
      onClose={onClose}
    >
      {({ register, formState: { errors } }) => (
        <>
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
        </>
      )}
    </FormDialog>
  );
}
