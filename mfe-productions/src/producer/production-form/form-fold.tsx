import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';
import styles from '../../components/fold.module.css';

/** A calendar is a fieldset, which has an alert where other fields have `aria-invalid`. */
const FAULTY_FIELD = '[aria-invalid], fieldset:has(> [role="alert"])';

interface Props {
  label: string;
  /** The names of the fields inside, each with the value that it has when nothing is filled in. */
  blank: Record<string, unknown>;
  /** The path in the form to those fields, such as `positions.0.`. */
  prefix?: string;
  /** A link with this after its `#` opens the fold, and focuses its first field. */
  id?: string;
  children: ReactNode;
}

/** Folds optional fields away. The fold opens when they get a value or an error, and only the user closes it. */
export function FormFold({ label, blank, prefix = '', id, children }: Props): ReactNode {
  const names = Object.keys(blank).map((name) => prefix + name);
  const values: unknown[] = useWatch({ name: names });
  const { errors, submitCount } = useFormState();
  const fold = useRef<HTMLDetailsElement>(null);

  const isFilledIn = Object.values(blank).some((unset, index) => (values[index] ?? unset) !== unset);
  const content = isFilledIn && JSON.stringify(values);
  useLayoutEffect(() => {
    if (content && fold.current) fold.current.open = true;
  }, [content]);

  const hasError = names.some((name) => get(errors, name));
  useLayoutEffect(() => {
    if (!hasError || !fold.current || fold.current.open) return;
    fold.current.open = true;
    // The form has already tried to focus its first faulty field, which fails while that field is folded away.
    fold.current.closest('form')?.querySelector<HTMLElement>(FAULTY_FIELD)?.focus();
  }, [hasError, submitCount]);

  const { hash } = useLocation();
  const isLinkedTo = id !== undefined && hash === `#${id}`;
  useEffect(() => {
    if (!isLinkedTo || !fold.current) return;
    fold.current.open = true;
    fold.current.querySelector('input')?.focus();
  }, [isLinkedTo]);

  return (
    <details ref={fold} id={id} className={styles.fold}>
      <summary>{label}</summary>
      <div className="loose-stack">{children}</div>
    </details>
  );
}
