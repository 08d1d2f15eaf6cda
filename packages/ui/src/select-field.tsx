import type { ComponentProps, ReactElement } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';
import { Icon } from './icon.tsx';

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactElement {
  const [field, select] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.select}>
          <select aria-required={!field.optional} {...control} {...select} className={styles.control} />
          <Icon name="chevron-down" />
        </div>
      )}
    </Field>
  );
}
