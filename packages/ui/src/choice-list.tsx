import type { ReactElement, Ref } from 'react';
import { CheckboxField } from './checkbox-field.tsx';
import styles from './choice-list.module.css';

interface ChoiceListProps<Value extends string> {
  label: string;
  options: { value: Value; label: string; hint?: string; disabled?: boolean }[];
  chosen: Value[];
  /** Gets the values in the order of the options. */
  onChange: (chosen: Value[]) => void;
  /** For short labels, which then stand side by side. */
  compact?: boolean;
  error?: string;
  ref?: Ref<HTMLFieldSetElement>;
}

/** Several of a list, as checkboxes. */
export function ChoiceList<Value extends string>(props: ChoiceListProps<Value>): ReactElement {
  const { label, options, chosen, onChange, compact, error, ref } = props;
  const set = (changed: Value, checked: boolean): void =>
    onChange(
      options.map(({ value }) => value).filter((value) => (value === changed ? checked : chosen.includes(value))),
    );
  return (
    <fieldset ref={ref} tabIndex={-1} className={styles.list}>
      <legend>{label}</legend>
      <div className={compact ? styles.compact : undefined}>
        {options.map(({ value, ...option }) => (
          <CheckboxField
            key={value}
            {...option}
            checked={chosen.includes(value)}
            onChange={({ target }) => set(value, target.checked)}
          />
        ))}
      </div>
      {error && (
        <p role="alert" className="error-text">
          {error}
        </p>
      )}
    </fieldset>
  );
}
