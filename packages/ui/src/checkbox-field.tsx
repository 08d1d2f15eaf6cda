import type { ComponentProps, ReactElement } from 'react';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

export function CheckboxField(props: FieldProps & ComponentProps<'input'>): ReactElement {
  const [field, input] = splitFieldProps(props);
  return (
    <Field {...field} className={classNames(styles.checkbox, field.className)}>
      {(control) => <input {...control} {...input} type="checkbox" />}
    </Field>
  );
}
