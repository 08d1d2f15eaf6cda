import { INCOMPLETE, NO_PRODUCER } from '@filmhold/contracts/production/inputs/production';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { FieldValues, Path } from 'react-hook-form';

/** Schema errors that cover several required fields. Each is shown once by the button, and each field gets its own text. */
const combined = [INCOMPLETE, NO_PRODUCER];

/** As `useFields`, but a field that is missing from a combined error says `whenMissing`. */
export function useRequiredFields<Values extends FieldValues>(): (name: Path<Values>, whenMissing?: string) => object {
  const field = useFields<Values>();
  return (name, whenMissing) => {
    const props = field(name);
    return combined.includes(props.error ?? '') ? { ...props, error: whenMissing } : props;
  };
}

function messagesIn(errors: object): unknown[] {
  return 'message' in errors ? [errors.message] : Object.values(errors).filter(Boolean).flatMap(messagesIn);
}

export function combinedMessages(errors: object): string[] {
  const messages = messagesIn(errors);
  return combined.filter((message) => messages.includes(message));
}
