import { EmailField } from '@filmhold/ui/address-fields.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { errorTextWithReason } from './api-error.ts';
import { useCurrentUser } from './current-user.ts';
import { FormDialog } from './form-dialog.tsx';
import type { AttemptStore } from './send-write.ts';

type Values = Record<'reason' | 'name' | 'email', string>;

interface Props {
  title: string;
  /** Begins a sentence, such as "Producenten". */
  accused: string;
  schema: z.ZodType<Values, Values>;
  draftKey: string;
  send: (values: Values, attempts: AttemptStore) => Promise<{ message: string }>;
  onClose: () => void;
}

/** Lets anyone report something to the admins. */
export function ReportFormDialog({ accused, send, ...dialog }: Props): ReactNode {
  const { user } = useCurrentUser();
  const [thanks, setThanks] = useState<string>();
  return (
    <FormDialog
      {...dialog}
      submitLabel="Send anmeldelse"
      defaultValues={{ reason: '', name: user ? `${user.fname} ${user.lname}` : '', email: user?.email ?? '' }}
      submit={async (values, attempts) => setThanks((await send(values, attempts)).message)}
      successText={thanks}
      failureText={(error) => errorTextWithReason(error, 'Kunne ikke sende anmeldelsen.')}
    >
      {({ field }) => (
        <>
          <TextArea
            label="Hvad er der galt?"
            hint={`Fx svindel, diskrimination eller ulovligt indhold. ${accused} får ikke at vide, hvem du er.`}
            {...field('reason')}
          />
          <FormRow>
            <TextField label="Navn" autoComplete="name" {...field('name')} />
            <EmailField autoComplete="email" {...field('email')} />
          </FormRow>
        </>
      )}
    </FormDialog>
  );
}
