import { Button } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './toolbar.module.css';

/** A compact row of `quiet` buttons, whose text lines up with the text around it. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.toolbar}>{children}</div>;
}

export function ToolButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button variant="quiet" {...props} />;
}

export function ToolLink(props: ComponentProps<typeof ButtonLink>): ReactNode {
  return <ButtonLink variant="quiet" {...props} />;
}
