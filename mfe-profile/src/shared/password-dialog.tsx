import { anyPassword, oneTimeCode } from '@filmhold/contracts/auth/inputs';
import { blankable } from '@filmhold/contracts/common/fields';
import { PasswordField } from '@filmhold/ui/password-field.tsx';
import { isRefusal, Refusal } from '@filmhold/web-kit/api-error.ts';
import { FormDialog, type FormDialogProps } from '@filmhold/web-kit/form-dialog.tsx';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { CodeField } from './code-field.tsx';
import { useAskedField } from './use-asked-field.ts';

const schema = z.object({ password: anyPassword(), code: blankable(oneTimeCode) });
const WRONG = 'Koden er forkert.';

const isWrongPassword = (error: unknown): boolean =>
  isRefusal(error) && ['wrong_login', 'wrong_password'].includes(error.code);

function throwAsFieldError(error: unknown): never {
  throw isWrongPassword(error) ? new Refusal(403, { code: 'wrong_password', fields: { password: WRONG } }) : error;
}

interface Props extends Pick<FormDialogProps<object, object>, 'title' | 'submitLabel' | 'danger' | 'onClose'> {
  failureText: (error: unknown) => string;
  submit: (password: string, code: string | undefined) => Promise<void>;
  children: ReactNode;
}

export function PasswordDialog({ failureText, submit, children, ...dialog }: Props): ReactNode {
  const [asksCode, noteRefusal] = useAskedField('second_factor_required');
  return (
    <FormDialog
      {...dialog}
      schema={schema}
      defaultValues={{ password: '', code: '' }}
      submit={({ password, code }) => submit(password, code).catch(noteRefusal).catch(throwAsFieldError)}
      failureText={(error) =>
        isWrongPassword(error) ? WRONG : (isRefusal(error) && error.fields.code) || failureText(error)
      }
      scrollToFailure
    >
      {({ field }) => (
        <>
          {children}
          <PasswordField label="Din kode" autoComplete="current-password" {...field('password')} />
          {asksCode && <CodeField {...field('code')} />}
        </>
      )}
    </FormDialog>
  );
}
