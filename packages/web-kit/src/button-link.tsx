import { buttonClass, type ButtonLook } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from './shared.ts';

/** A link to a page of the site that looks like a button. */
export function ButtonLink({ variant, wide, className, ...link }: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link {...link} className={classNames(buttonClass({ variant, wide }), className)} />;
}
