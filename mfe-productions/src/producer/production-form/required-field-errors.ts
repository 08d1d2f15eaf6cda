import { INCOMPLETE, NO_PRODUCER } from '@filmhold/contracts/production/inputs/production';
import type { FieldError } from 'react-hook-form';

/** Schema errors that cover several required fields. Each is shown once by the button, and each field gets its own text. */
const combined = [INCOMPLETE, NO_PRODUCER];

export function fieldMessage(error: FieldError | undefined, whenMissing: string): string | undefined {
  return combined.includes(error?.message ?? '') ? whenMissing : error?.message;
}

function messagesIn(errors: object): unknown[] {
  return 'message' in errors ? [errors.message] : Object.values(errors).filter(Boolean).flatMap(messagesIn);
}

export function combinedMessages(errors: object): string[] {
  const messages = messagesIn(errors);
  return combined.filter((message) => messages.includes(message));
}
