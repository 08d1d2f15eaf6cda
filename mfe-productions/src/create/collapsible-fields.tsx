import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useFormState } from 'react-hook-form';
import styles from './collapsible-fields.module.css';

/** Optional fields, collapsed at first. It opens by itself when it has content, so that no value or error is hidden. */
export function CollapsibleFields({
  summary,
  hasContent,
  children,
}: {
  summary: string;
  hasContent: boolean;
  children: ReactNode;
}): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const { submitCount } = useFormState();
  useLayoutEffect(() => {
    if (hasContent && details.current) details.current.open = true;
  }, [hasContent, submitCount]);
  return (
    <details ref={details} className={styles.collapsible}>
      <summary>
        <Icon name="chevron-down" />
        {summary}
        <span>valgfrit</span>
      </summary>
      <div>{children}</div>
    </details>
  );
}
