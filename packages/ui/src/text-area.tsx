import type { ComponentProps, ReactElement } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactElement {
  const [field, textarea] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <textarea rows={5} aria-required={!field.optional} {...control} {...textarea} className={styles.control} />
      )}
    </Field>
  );
}
