import type { Production } from '@filmhold/contracts/production/replies/production';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type * as z from 'zod';

/** Makes `reason` required for an external posting, whose changes go in the admin log. */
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
