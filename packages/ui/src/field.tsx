import { type ReactElement, type ReactNode, useId } from 'react';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { Icon } from './icon.tsx';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Shows "valgfrit" beside the label. Every other field is announced as required. */
  optional?: boolean;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

/** Separates a field's own props from those of its native control. */
export function splitFieldProps<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hint, error, optional, hideLabel, className, ...control } = props;
  return [{ label, hint, error, optional, hideLabel, className }, control];
}

interface FieldWrapperProps extends FieldProps {
  /** For an error that arrives while the focus is elsewhere. */
  announceError?: boolean;
  children: (control: ControlProps) => ReactNode;
}

/** A label, hint and error around any control. */
export function Field(props: FieldWrapperProps): ReactElement {
  const { label, hint, error, optional, hideLabel, className, announceError, children } = props;
  const id = useId();
  return (
    <div className={classNames(styles.field, className)}>
      <div className={hideLabel ? 'visually-hidden' : styles.head}>
        <label htmlFor={id}>{label}</label>
        {optional && <span>valgfrit</span>}
      </div>
      {children({
        id,
        'aria-describedby': classNames(error && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {error && (
        <p id={`${id}-error`} role={announceError ? 'alert' : undefined} className={styles.error}>
          <Icon name="alert" />
          {error}
        </p>
      )}
      {hint && (
        <div id={`${id}-hint`} className={styles.hint}>
          {hint}
        </div>
      )}
    </div>
  );
}
