import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useFormState } from 'react-hook-form';
import styles from './fold.module.css';

/** Optional fields, out of the way until asked for. It opens when it holds something, so no value or error is hidden. */
export function Fold({
  summary,
  inUse,
  children,
}: {
  summary: string;
  inUse: boolean;
  children: ReactNode;
}): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const { submitCount } = useFormState();
  useLayoutEffect(() => {
    if (inUse && details.current) details.current.open = true;
  }, [inUse, submitCount]);
  return (
    <details ref={details} className={styles.fold}>
      <summary>
        <Icon name="chevron-down" />
        {summary}
        <span>valgfrit</span>
      </summary>
      <div>{children}</div>
    </details>
  );
}
