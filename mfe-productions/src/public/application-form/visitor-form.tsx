import { Banner } from '@filmhold/ui/banner.tsx';
import { buttonClass, CancelButton } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { dropKeptFiles, keepFile } from '@filmhold/web-kit/draft-files.ts';
import { useFormDraft } from '@filmhold/web-kit/form-draft.ts';
import { LoginLink, SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import { randomId } from '@filmhold/web-kit/random-id.ts';
import { sizeProblem } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useState } from 'react';
import { FormProvider, useController, useForm } from 'react-hook-form';
import { DayChoices } from '../../components/day-choices.tsx';
import { ApplicationForm, ApplicationMessage, ResumeAndContact } from './application-fields.tsx';
import { type ApplicationValues, blankApplication, draftKeyOf, type FormProps, LOGIN_NEEDED } from './form-values.ts';
import { versionOf } from './versions.ts';

const CANNOT_WAIT = 'Din browser kan ikke gemme filen. Vælg den igen, når du er logget ind.';

/** A visitor's form sends nothing. It keeps a draft, which the member's form takes over after the login. */
export function VisitorForm(props: FormProps): ReactNode {
  const { days, onClose } = props;
  const form = useForm<ApplicationValues>({
    defaultValues: { ...blankApplication(props), byVisitor: true },
  });
  const draft = useFormDraft(form, { draftKey: draftKeyOf(props), draftBase: versionOf(undefined) });
  const { field } = useController({ control: form.control, name: 'waitingFile' });
  const [fileError, setFileError] = useState<string>();
  useEffect(() => void dropKeptFiles(), []);

  function dropFile(): void {
    void dropKeptFiles(field.value?.id);
    setFileError(undefined);
    field.onChange(null);
  }

  function choose(file: File): void {
    const problem = sizeProblem('resume', file);
    if (problem) return setFileError(problem);
    dropFile();
    const id = randomId();
    field.onChange({ id, name: file.name });
    keepFile(id, file).catch(() => setFileError(CANNOT_WAIT));
  }

  function cancel(): void {
    dropFile();
    draft.discard();
    onClose();
  }

  return (
    <FormProvider {...form}>
      <ApplicationForm onSubmit={(event) => event.preventDefault()}>
        <Banner>
          <p>
            <span>{LOGIN_NEEDED}</span>, men du kan skrive først. Har du en profil? <LoginLink>Log ind</LoginLink>
          </p>
        </Banner>
        <ApplicationMessage />
        <DayChoices days={days} all="Jeg kan alle dagene" label="Jeg kan disse dage" />
        <ResumeAndContact
          isVisitor
          file={{ fileName: field.value?.name, error: fileError, onChoose: choose, onRemove: dropFile }}
        />
        <p>Teksten og filen venter i denne browser. Du sender selv ansøgningen, når din email er bekræftet.</p>
        <Actions>
          <SignUpLink className={buttonClass()}>Opret profil og fortsæt</SignUpLink>
          <CancelButton onClick={cancel} />
        </Actions>
      </ApplicationForm>
    </FormProvider>
  );
}
