import { SPECIAL_CHARACTERS } from '@filmhold/contracts/auth/password-rules';
import { PasswordField } from '@filmhold/ui/password-field.tsx';
import type { FieldBinder } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { type FieldValues, type Path, type UseFormReturn, useWatch } from 'react-hook-form';
import { Checklist } from './checklist.tsx';

// Safari's own suggestion has hyphens as its only special characters, and the rules do not count those.
const newPassword = {
  autoComplete: 'new-password',
  passwordrules: `minlength: 8; required: upper; required: lower; required: digit; required: [${SPECIAL_CHARACTERS}];`,
};

interface Props<Values extends FieldValues, Output> {
  form: UseFormReturn<Values, unknown, Output>;
  field: FieldBinder<Values>;
  name: Path<Values>;
  repeatName: Path<Values>;
  label: string;
  optional?: boolean;
}

/** A password with its checklist, and its repetition. */
export function NewPasswordFields<Values extends FieldValues, Output>(props: Props<Values, Output>): ReactNode {
  const { form, field, name, repeatName, label, optional } = props;
  const password: string = useWatch({ control: form.control, name });
  return (
    <>
      <PasswordField
        label={label}
        optional={optional}
        {...newPassword}
        hint={<Checklist password={password} />}
        {...field(name, { deps: [repeatName] })}
      />
      <PasswordField
        label={`Gentag ${label.toLowerCase()}`}
        aria-required={!optional || password !== ''}
        {...newPassword}
        {...field(repeatName)}
      />
    </>
  );
}
