import { type Application, applyBody } from '@filmhold/contracts/calls/applications';
import type { OwnProfile } from '@filmhold/contracts/calls/profiles';
import { daysIn } from '@filmhold/contracts/day-lists';
import type { Day } from '@filmhold/contracts/days';
import { type Shoot, shootDaysOf } from '@filmhold/contracts/shoot';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { DraftNotice } from '@filmhold/web-kit/draft-notice.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useEffectEvent, useReducer, useState } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { useOwnApplications } from '../applications/use-own-applications.ts';
import { useRefreshProductions } from '../shared/queries.ts';
import { BusyWarning } from '../terms/busy-warning.tsx';
import { DayChoices } from '../terms/day-choices.tsx';
import { useOwnProfile } from '../terms/use-own-profile.ts';
import { initialValues } from './initial-values.ts';
import { OutdatedDraft } from './outdated-draft.tsx';
import { ResumeFields } from './resume-fields.tsx';
import { sendApplication } from './send-application.ts';
import { isOutdated, versionOf } from './versions.ts';

const CLOSE_AFTER_MS = 1000;
const FAILED = 'Kunne ikke sende ansøgning.';

interface Props {
  productionId: string;
  role: string;
  shoot: Shoot;
  ownDays: Day[] | null | undefined;
  existing: Application | undefined;
  onClose: () => void;
  /** The user's first application is sent, and they have no profile. */
  onFirstSent: () => void;
}

/** Adds the server's reason, unless a field already shows it. */
function failureText(error: unknown): string {
  const isByField =
    isRefusal(error) && ['message', 'resume', 'contactinfo', 'days'].some((name) => name in error.fields);
  return isByField ? FAILED : errorTextWithReason(error, FAILED);
}

/**
 * Fetches the user's applications first: an update starts from the one last sent, and the others prefill a new one.
 * If they fail to load, the form starts from what the page knows.
 */
export default function ApplyForm(props: Props): ReactNode {
  const { data = [], isFetchedAfterMount } = useOwnApplications();
  const [starts, startAgain] = useReducer((count: number) => count + 1, 0);
  const profile = useOwnProfile();
  if (!isFetchedAfterMount || profile.isLoading) return <Loading label="Henter formularen…" />;
  const own = data.find(({ productionId, position }) => productionId === props.productionId && position === props.role);
  return (
    <FilledForm
      key={starts}
      {...props}
      existing={own ?? props.existing}
      others={data}
      profile={profile.data?.profile}
      onOutdated={startAgain}
    />
  );
}

interface FilledProps extends Props {
  others: Application[];
  /** Undefined if it could not be fetched. */
  profile: OwnProfile | null | undefined;
  /** The application was sent from elsewhere while the form was open. */
  onOutdated: () => void;
}

function FilledForm(props: FilledProps): ReactNode {
  const { productionId, role, existing, others, profile, onClose, onOutdated } = props;
  const days = props.ownDays ?? shootDaysOf(props.shoot);
  const [initial] = useState(() => initialValues(existing, others, profile));
  const [isFirst] = useState(profile === null && others.length === 0);
  const [base] = useState(() => versionOf(existing));
  const [olderMessage, setOlderMessage] = useState<string>();
  const [sent, setSent] = useState(false);
  const refresh = useRefreshProductions();
  const upload = useUpload('resume');
  const { message, resume, contactinfo } = initial;
  const { form, onSubmit, failure, draft } = useSchemaForm({
    schema: applyBody,
    defaultValues: { productionId, position: role, message, resume, contactinfo, days: existing?.days ?? null },
    draftKey: `apply:${productionId}:${role}`,
    draftBase: base,
    restoreDraft(stored) {
      const { values } = stored;
      if (isOutdated(stored, existing)) {
        if (values.message.trim() !== message) setOlderMessage(values.message);
        return undefined;
      }
      // In a draft from 0.1.0, a blank CV may only mean that a file was refused.
      return stored.base === undefined && !values.resume ? { ...values, resume: existing?.resume ?? '' } : values;
    },
    failureText,
    async submit(values, { keyFor }) {
      // The position may have lost days since they were ticked.
      const available =
        values.days && days.length > 0 && existing?.status !== 'hired' ? daysIn(values.days, days) : null;
      const body = { ...values, days: available, resume: (await upload.finished()) ?? values.resume };
      await sendApplication(body, keyFor(body));
      void refresh();
      setSent(true);
      if (isFirst) props.onFirstSent();
    },
  });
  const { register, setFocus, formState } = form;
  const { errors, isSubmitting } = formState;
  const ticked = useWatch({ control: form.control, name: 'days' });
  const close = useEffectEvent(onClose);

  useEffect(() => setFocus('message'), [setFocus]);
  useEffect(() => {
    const timer = sent ? setTimeout(close, CLOSE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [sent]);

  const isBehind = versionOf(existing) !== base && !isSubmitting && !sent;
  useEffect(() => {
    if (isBehind) onOutdated();
  }, [isBehind, onOutdated]);

  function cancel(): void {
    draft.discard();
    onClose();
  }

  function takeOlderMessage(text: string): void {
    form.setValue('message', text);
    setOlderMessage(undefined);
    setFocus('message');
  }

  return (
    <FormProvider {...form}>
      <Form aria-label="Ansøgning" onSubmit={onSubmit}>
        <DraftNotice draft={draft} onDiscard={upload.clear} />
        {olderMessage && !sent && <OutdatedDraft onUse={() => takeOlderMessage(olderMessage)} />}
        <TextArea
          label="Besked"
          hint="Fortæl kort, hvem du er, og hvad du har lavet."
          error={errors.message?.message}
          {...register('message')}
        />
        {existing?.status !== 'hired' && (
          <DayChoices days={days} all="Jeg kan alle dagene" label="Jeg kan disse dage" />
        )}
        {existing?.status !== 'hired' && <BusyWarning days={ticked ?? days} />}
        {initial.prefilledFrom && (
          <Notice>
            Felterne herunder er udfyldt
            {initial.prefilledFrom === 'profile' ? ' fra din profilside' : ', som da du sidst søgte'}. Ret dem, hvis
            noget er nyt.
          </Notice>
        )}
        <ResumeFields upload={upload} existing={initial} />
        <TextField
          label="Kontaktinformation"
          hint="Fx din email eller dit telefonnummer. Kun producenten ser det."
          error={errors.contactinfo?.message}
          {...register('contactinfo')}
        />
        {profile && <p>Producenten kan også se din profilside.</p>}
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
