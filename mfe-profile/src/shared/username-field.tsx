import { EmailField } from '@filmhold/ui/address-fields.tsx';
import type { ComponentProps, ReactNode } from 'react';

/** Password managers file a password under the field marked `username`. */
export function UsernameField(props: ComponentProps<typeof EmailField>): ReactNode {
  return <EmailField autoComplete="username" autoCorrect="off" spellCheck={false} {...props} />;
}
