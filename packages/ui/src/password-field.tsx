import { type ComponentProps, type ReactElement, useState } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

export function PasswordField(props: FieldProps & ComponentProps<'input'>): ReactElement {
  const [field, input] = splitFieldProps(props);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.password}>
          <input
            autoCapitalize="none"
            spellCheck={false}
            aria-required={!field.optional}
            {...control}
            {...input}
            type={shown ? 'text' : 'password'}
            className={styles.control}
          />
          <button type="button" aria-controls={control.id} onClick={() => setShown(!shown)}>
            {shown ? 'Skjul' : 'Vis'}
            <span className="visually-hidden"> koden</span>
          </button>
        </div>
      )}
    </Field>
  );
}
