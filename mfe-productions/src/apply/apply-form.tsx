import { type Application, applyBody } from '@filmhold/contracts/calls/applications';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft } from '@filmhold/web-kit/drafts.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { useOwnApplications } from '../applications/use-own-applications.ts';
import { useRefreshProductions } from '../shared/queries.ts';
import { useUpload } from '../shared/uploads/use-upload.ts';
import { initialValues } from './initial-values.ts';
import { ResumeFields } from './resume-fields.tsx';

const CLOSE_AFTER_MS = 1000;
const FAILED = 'Kunne ikke sende ansøgning.';

interface Props {
  productionId: string;
  role: string;
  existing: Application | undefined;
  onClose: () => void;
}

/** Adds the server's reason, unless a field already shows it. */
function failureText(error: unknown): string {
  return isRefusal(error) && Object.keys(error.fields).length > 0 ? FAILED : errorTextWithReason(error, FAILED);
}

/** Waits for the user's other applications, which prefill a new one. If they fail to load, the form starts blank. */
export default function ApplyForm(props: Props): ReactNode {
  const { data = [], isFetched } = useOwnApplications();
  if (!isFetched) return <Loading label="Henter formularen…" />;
  return <FilledForm {...props} others={data} />;
}

function FilledForm({ productionId, role, existing, others, onClose }: Props & { others: Application[] }): ReactNode {
  const [initial] = useState(() => initialValues(existing, others));
  const [sent, setSent] = useState(false);
  const refresh = useRefreshProductions();
  const upload = useUpload('resume');
  const draftKey = `apply:${productionId}:${role}`;
  const { message, resume, contactinfo } = initial;
  const { form, onSubmit, failure } = useSchemaForm({
    schema: applyBody,
    defaultValues: { productionId, position: role, message, resume, contactinfo },
    draftKey,
    failureText,
    async submit(values) {
      const body = { ...values, resume: (await upload.finished()) ?? values.resume };
      await call('POST /api/production/apply', { body });
      void refresh();
      setSent(true);
    },
  });
  const { register, setFocus, formState } = form;
  const { errors, isSubmitting } = formState;
  const close = useEffectEvent(onClose);

  useEffect(() => setFocus('message'), [setFocus]);
  useEffect(() => {
    const timer = sent ? setTimeout(close, CLOSE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [sent]);

  function cancel(): void {
    discardDraft(draftKey);
    onClose();
  }

  return (
    <FormProvider {...form}>
      <Form aria-label="Ansøgning" onSubmit={onSubmit}>
        <TextArea
          label="Besked"
          hint="Fortæl kort, hvem du er, og hvad du har lavet."
          error={errors.message?.message}
          {...register('message')}
        />
        {initial.prefilled && (
          <Notice>Felterne herunder er udfyldt, som da du sidst søgte. Ret dem, hvis noget er nyt.</Notice>
        )}
        <ResumeFields upload={upload} existing={initial} />
        <TextField
          label="Kontaktinformation"
          hint="Fx din email eller dit telefonnummer. Kun producenten ser det."
          error={errors.contactinfo?.message}
          {...register('contactinfo')}
        />
        {sent ? (
          <Notice tone="success" focus>
            Ansøgning sendt!
          </Notice>
        ) : (
          <Actions>
            <Button type="submit" busy={isSubmitting}>
              {existing && existing.status !== 'withdrawn' ? 'Opdater ansøgning' : 'Send ansøgning'}
            </Button>
            <Button variant="quiet" onClick={cancel}>
              Annuller
            </Button>
          </Actions>
        )}
        {failure && <Notice tone="error">{failure}</Notice>}
      </Form>
    </FormProvider>
  );
}
