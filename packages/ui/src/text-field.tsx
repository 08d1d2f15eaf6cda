import type { ComponentProps, ReactElement } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactElement {
  const [field, input] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <input type="text" aria-required={!field.optional} {...control} {...input} className={styles.control} />
      )}
    </Field>
  );
}
