import { TextArea } from '@filmhold/ui/text-area.tsx';
import type { ReactNode } from 'react';
import { useFields } from './form.ts';

/** The form's `reason`, which an admin gives for an action that is logged. The hint says who will read it. */
export function ReasonField({ hint, rows = 3 }: { hint: string; rows?: number }): ReactNode {
  const field = useFields<{ reason: string }>();
  return <TextArea label="Begrundelse" hint={hint} rows={rows} {...field('reason')} />;
}
