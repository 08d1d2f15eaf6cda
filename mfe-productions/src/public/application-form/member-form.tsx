import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { Banner, Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { isFirstFetch } from '@filmhold/web-kit/first-fetch.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useDelayedAction } from '@filmhold/web-kit/use-delayed-action.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { useOwnApplications } from '../../api/own-applications.ts';
import { useOwnProfile } from '../../api/people.ts';
import { useRefreshProductions } from '../../api/productions.ts';
import { DayChoices } from '../../components/day-choices.tsx';
import { BusyWarning } from '../../worker/busy-warning.tsx';
import { memberDraft, versionOf } from './application-draft.ts';
import { ApplicationForm, ApplicationMessage, RequirementQuestion, ResumeAndContact } from './application-fields.tsx';
import { CancelApplication } from './cancel-application.tsx';
import { applicationSchema, asSent, blankApplication, type FormProps } from './form-values.ts';
import { initialTicks, initialValues } from './initial-values.ts';
import { useResumeFile } from './use-resume-file.ts';

const CLOSE_AFTER_MS = 1000;
const FAILED = 'Kunne ikke sende ansøgning.';

export interface MemberProps extends FormProps {
  existing: Application | undefined;
  /** This is called when a user who has no profile has sent their first application. */
  onFirstSent: () => void;
}

/** Adds the server's reason, unless a field already shows it. */
function failureText(error: unknown): string {
  const isByField =
    isRefusal(error) && ['message', 'resume', 'link', 'contactinfo', 'days'].some((name) => name in error.fields);
  return isByField ? FAILED : errorTextWithReason(error, FAILED);
}

/**
 * Fetches the user's applications first: an update starts from the one last sent, and the others prefill a new one.
 * If they fail to load, the form starts from what the page knows.
 */
export function MemberForm(props: MemberProps): ReactNode {
  const { data = [], isFetchedAfterMount } = useOwnApplications();
  const [starts, startAgain] = useReducer((count: number) => count + 1, 0);
  const profile = useOwnProfile();
  if (!isFetchedAfterMount || isFirstFetch(profile)) return <Loading label="Henter formularen…" />;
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

interface FilledProps extends MemberProps {
  others: Application[];
  /** The profile is undefined if it could not be fetched. */
  profile: OwnProfile | null | undefined;
  /** This is called if the application is sent from elsewhere while the form is open. */
  onOutdated: () => void;
}

function FilledForm(props: FilledProps): ReactNode {
  const { productionId, days, existing, others, profile, onClose, onOutdated } = props;
  const email = useCurrentUser().user?.email ?? '';
  const [initial] = useState(() => initialValues(existing, others, profile, email));
  const [isFirst] = useState(profile === null && others.length === 0);
  // A requirement that is added while the form is open is not asked about, since its empty box could be overlooked.
  const [asked] = useState(existing?.status === 'hired' ? [] : props.requires);
  const [has] = useState(() => initialTicks(asked, existing, profile));
  const sentVersion = JSON.stringify([versionOf(existing), existing?.has]);
  const [version] = useState(sentVersion);
  const [sent, setSent] = useState(false);
  const refresh = useRefreshProductions();
  const upload = useUpload('resume');
  const { message, resume, link, contactinfo } = initial;
  const start = { ...blankApplication(props), message, resume, link, contactinfo, has, days: existing?.days ?? null };
  const { form, onSubmit, failure, draft } = useSchemaForm({
    schema: applicationSchema,
    defaultValues: start,
    ...memberDraft(props, start, existing),
    failureText,
    async submit(values, attempts): Promise<void> {
      // The position may have lost days since they were ticked.
      const available =
        values.days && days.length > 0 && existing?.status !== 'hired' ? daysIn(values.days, days) : null;
      const file = await resumeFile.url();
      const written = { message: values.message, contactinfo: values.contactinfo, days: available };
      const body = {
        productionId,
        position: values.position,
        ...written,
        ...(asked.length > 0 && { asked, has: asked.filter((each) => values.has?.includes(each)) }),
        ...asSent({ resume: file, link: values.link }),
      };
      await call('POST /api/production/apply', { body, attempts });
      void refresh();
      setSent(true);
      if (isFirst) props.onFirstSent();
    },
  });
  const { isSubmitting } = form.formState;
  const resumeFile = useResumeFile(form, upload, initial);
  const ticked = useWatch({ control: form.control, name: 'days' });
  useDelayedAction(onClose, sent ? CLOSE_AFTER_MS : null);

  const isBehind = sentVersion !== version && !isSubmitting && !sent;
  useEffect(() => {
    if (isBehind) onOutdated();
  }, [isBehind, onOutdated]);

  const isUpdate = existing && existing.status !== 'withdrawn';
  return (
    <FormProvider {...form}>
      <ApplicationForm onSubmit={onSubmit}>
        {!sent && <DraftBanner draft={draft} />}
        {isUpdate && draft.restored && <p>Du har allerede søgt. Kladden erstatter din ansøgning, når du opdaterer.</p>}
        <ApplicationMessage />
        {existing?.status !== 'hired' && (
          <DayChoices days={days} all="Jeg kan alle dagene" label="Jeg kan disse dage" />
        )}
        {existing?.status !== 'hired' && <BusyWarning days={ticked ?? days} />}
        {initial.prefilledFrom && (
          <Banner>
            Felterne herunder er udfyldt
            {initial.prefilledFrom === 'profile' ? ' fra din profilside' : ', som da du sidst søgte'}. Ret dem, hvis
            noget er nyt.
          </Banner>
        )}
        <RequirementQuestion asked={asked} />
        <ResumeAndContact file={resumeFile.field} />
        {profile && <p>Producenten kan også se din profilside.</p>}
        {sent ? (
          <Confirmation>Ansøgning sendt!</Confirmation>
        ) : (
          <Actions>
            <Button type="submit" busy={isSubmitting}>
              {isUpdate ? 'Opdater ansøgning' : 'Send ansøgning'}
            </Button>
            <CancelApplication draft={draft} onClose={onClose} />
          </Actions>
        )}
        {failure && <Banner tone="error">{failure}</Banner>}
      </ApplicationForm>
    </FormProvider>
  );
}
