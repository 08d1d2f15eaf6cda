import type { Production } from '@filmhold/contracts/production/replies/production';
import { ReasonField } from '@filmhold/web-kit/reason-field.tsx';
import type { ReactNode } from 'react';
import type * as z from 'zod';

/** Makes `reason` required for an external posting, whose changes go in the admin log. */
export function withReason<Schema extends z.ZodType<{ reason: string }>>(schema: Schema, subject: Production): Schema {
  if (!subject.isAdminCreated) return schema;
  return schema.refine(({ reason }) => reason !== '', { path: ['reason'], message: 'Skriv en begrundelse.' });
}

export function LogReasonField(): ReactNode {
  return <ReasonField hint="Gemmes i administratorernes log." rows={2} />;
}
