import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, buttonClass } from '@filmhold/ui/button.tsx';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useFormDraft } from '@filmhold/web-kit/form-draft.ts';
import { LoginLink, SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { DayChoices } from '../../components/day-choices.tsx';
import { visitorDraft } from './application-draft.ts';
import { ApplicationForm, ApplicationMessage, RequirementQuestion, ResumeAndContact } from './application-fields.tsx';
import { CancelApplication } from './cancel-application.tsx';
import { type ApplicationValues, blankApplication, type FormProps, LOGIN_NEEDED } from './form-values.ts';
import { useResumeFile } from './use-resume-file.ts';

/** A visitor's form sends nothing. It keeps a draft, which the member's form takes over after the login. */
export function VisitorForm(props: FormProps): ReactNode {
  const { days, requires, onClose } = props;
  const form = useForm<ApplicationValues>({ defaultValues: blankApplication(props) });
  const draft = useFormDraft(form, visitorDraft(props));
  const resumeFile = useResumeFile(form);
  return (
    <FormProvider {...form}>
      <ApplicationForm onSubmit={(event) => event.preventDefault()}>
        <Banner>
          <p>
            <span>{LOGIN_NEEDED}</span>, men du kan skrive først. Har du en profil? <LoginLink>Log ind</LoginLink>
          </p>
        </Banner>
        <DraftBanner draft={draft} />
        <ApplicationMessage />
        <DayChoices days={days} all="Jeg kan alle dagene" label="Jeg kan disse dage" />
        <RequirementQuestion asked={requires} />
        <ResumeAndContact isVisitor file={resumeFile.field} />
        <p>
          Teksten og filen venter i denne browser i et døgn, eller i 30 dage, hvis du opretter en profil eller logger
          ind. Du sender selv ansøgningen, når din email er bekræftet.
        </p>
        <Actions>
          <SignUpLink className={buttonClass()}>Opret profil og fortsæt</SignUpLink>
          <CancelApplication draft={draft} onClose={onClose} />
        </Actions>
      </ApplicationForm>
    </FormProvider>
  );
}
