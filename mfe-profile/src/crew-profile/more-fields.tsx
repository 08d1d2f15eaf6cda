import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { FileField } from '@filmhold/ui/file-field.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { documentField, uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { useController, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { CreditFields } from './credit-fields.tsx';
import { LinkInput } from './first-fields.tsx';
import styles from './profile-form.module.css';
import type { ProfileValues } from './profile-values.ts';

export function MoreFields({ cv, start }: { cv: Upload; start: Partial<OwnProfile> }): ReactNode {
  const { register } = useFormContext<ProfileValues>();
  const { errors } = useFormState<ProfileValues>();
  const links = useWatch<ProfileValues, 'links'>({ name: 'links' });
  const resume = useController<Record<string, string>>({ name: 'resume' });
  const storedCv = resume.field.value === start.resume ? (start.resumeFile?.name ?? start.resume) : 'Dit uploadede CV';

  function bind(name: 'town' | 'bio' | 'kit' | 'contactinfo' | 'languages'): object {
    // An error in a list of languages is that of one of them.
    const [error] = [errors[name]].flat().filter(Boolean);
    return { optional: true, error: error?.message, ...register(name) };
  }

  return (
    <div className={styles.fields}>
      <TextField label="By" autoComplete="address-level2" {...bind('town')} />
      <TextArea label="Om mig" {...bind('bio')} />
      <TextArea label="Udstyr" hint="Fx kamera, lys, lyd eller en varevogn." rows={3} {...bind('kit')} />
      {links.slice(1, links.findLastIndex(Boolean) + 2).map((_, before) => (
        <LinkInput key={before} index={before + 1} label={`Link nr. ${before + 2}`} />
      ))}
      <TextField label="Sprog" hint="Med komma imellem." {...bind('languages')} />
      <div>
        <CheckboxField label="Jeg har kørekort" {...register('drivingLicence')} />
        <CheckboxField label="Jeg har egen bil" {...register('ownCar')} />
        <CheckboxField label="Jeg er ny i faget og vil gerne lære" {...register('trainee')} />
      </div>
      <h2>Credits</h2>
      <CreditFields confirmed={start.confirmedCredits ?? []} />
      <h2>Til dine ansøgninger</h2>
      <p>Vi udfylder dine ansøgninger med dette. Det står aldrig på din side.</p>
      <TextField label="Kontaktinformation" {...bind('contactinfo')} />
      <FileField
        label="CV"
        {...documentField}
        {...uploadFieldProps(cv, resume, (resume.field.value && storedCv) || undefined)}
      />
    </div>
  );
}
