import type { Requirement } from '@filmhold/contracts/production/labels';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { UrlField } from '@filmhold/ui/address-fields.tsx';
import { FileField } from '@filmhold/ui/file-field.tsx';
import { Form, FormRow } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import { documentField } from '@filmhold/web-kit/upload-field-props.ts';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { RequirementChoices } from '../../components/requirement-choices.tsx';
import type { ApplicationValues } from './form-values.ts';

/** Frames the form, scrolls it into view and focuses its message field. */
export function ApplicationForm({ children, ...props }: ComponentProps<typeof Form>): ReactNode {
  const { setFocus, getValues } = useFormContext<ApplicationValues>();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
    setFocus('message');
  }, [setFocus]);
  return (
    <Form ref={form} aria-label="Ansøgning" {...props}>
      <p className="eyebrow">Ansøgning som {roleLabel(getValues('position'))}</p>
      {children}
    </Form>
  );
}

export function ApplicationMessage(): ReactNode {
  const field = useFields<ApplicationValues>();
  return <TextArea label="Besked" hint="Fortæl kort, hvem du er, og hvad du har lavet." {...field('message')} />;
}

export function RequirementQuestion({ asked }: { asked: Requirement[] }): ReactNode {
  if (asked.length === 0) return null;
  return (
    <div>
      <RequirementChoices name="has" label="Jeg har" among={asked} />
      <p className="side-text">Stillingen kræver det. Du kan godt søge uden, men producenten ser dit svar.</p>
    </div>
  );
}

interface Props {
  file: Omit<ComponentProps<typeof FileField>, 'label'>;
  /** A visitor has no email address to prefill, and may leave the contact info for later. */
  isVisitor?: boolean;
}

export function ResumeAndContact({ file, isVisitor }: Props): ReactNode {
  const field = useFields<ApplicationValues>();
  return (
    <>
      <FormRow>
        <FileField label="CV som fil" {...documentField} {...file} />
        <UrlField label="Link til showreel eller CV" {...field('link')} />
      </FormRow>
      <TextField
        label="Kontaktinformation"
        optional={isVisitor}
        hint={`${isVisitor ? 'Fx dit telefonnummer. Ellers bruger vi din email.' : 'Fx din email eller dit telefonnummer.'} Kun producenten ser det.`}
        {...field('contactinfo')}
      />
    </>
  );
}
