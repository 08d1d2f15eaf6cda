import type { Production } from '@filmhold/contracts/calls/production-reply';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type * as z from 'zod';

/** A change to an external posting is an admin's action, and the log says why. */
export function withReason<Schema extends z.ZodType<{ reason: string }>>(schema: Schema, subject: Production): Schema {
  if (!subject.isAdminCreated) return schema;
  return schema.refine(({ reason }) => reason !== '', { path: ['reason'], message: 'Skriv en begrundelse.' });
}

export function ReasonField(): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name: 'reason' });
  return (
    <TextArea
      label="Begrundelse"
      hint="Gemmes i administratorernes log."
      rows={2}
      error={fieldState.error?.message}
      {...field}
    />
  );
}
