import type { ComponentProps, ReactNode } from 'react';
import { TextField } from './text-field.tsx';

type Props = ComponentProps<typeof TextField>;

/** A phone shows its keyboard for email addresses. */
export function EmailField(props: Partial<Props>): ReactNode {
  return <TextField label="Email" inputMode="email" autoCapitalize="none" {...props} />;
}

/** A phone shows its keyboard for web addresses. */
export function UrlField(props: Props): ReactNode {
  return <TextField optional inputMode="url" autoCapitalize="none" placeholder="www.example.org/showreel" {...props} />;
}
