import { INCOMPLETE, NO_PRODUCER } from '@filmhold/contracts/calls/production-input';
import type { FieldError } from 'react-hook-form';

/** Messages that cover several fields. Each is shown once, by the button, while the fields say what they lack. */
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
