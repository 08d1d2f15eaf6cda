import type { ComponentProps, ReactElement } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';
import { Icon } from './icon.tsx';

interface Props extends FieldProps, ComponentProps<'select'> {
  /** The label of a first option whose value is empty. */
  blank?: string;
  /** Labels by their values, or a list of values that are their own labels. They come before any children. */
  options?: Readonly<Record<string, string>> | readonly string[];
}

export function SelectField({ blank, options = [], children, ...props }: Props): ReactElement {
  const [field, select] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.select}>
          <select aria-required={!field.optional} {...control} {...select} className={styles.control}>
            {blank && <option value="">{blank}</option>}
            {Object.entries(options).map(([key, label]) => (
              <option key={key} value={Array.isArray(options) ? label : key}>
                {label}
              </option>
            ))}
            {children}
          </select>
          <Icon name="chevron-down" />
        </div>
      )}
    </Field>
  );
}
