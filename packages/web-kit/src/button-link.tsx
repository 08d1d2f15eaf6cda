import { buttonClass, type ButtonLook } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from './shared.ts';

/** A link to a page of the site that looks like a button. */
export function ButtonLink(props: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  const { variant, wide, fit, icon, className, children, ...link } = props;
  return (
    <Link {...link} className={classNames(buttonClass({ variant, wide, fit }), className)}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
