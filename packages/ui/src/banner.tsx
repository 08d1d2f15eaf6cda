import type { ComponentProps, MouseEventHandler, ReactElement } from 'react';
import styles from './banner.module.css';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';

const icons = { info: 'info', success: 'check', warning: 'alert', error: 'alert' } as const;

interface BannerProps extends ComponentProps<'div'> {
  tone?: keyof typeof icons;
  /** Takes the focus when it appears: for a result that replaces what had the focus. */
  focus?: boolean;
  /** Scrolls into view when it appears. */
  reveal?: boolean;
  /** A button that follows the text. */
  action?: { label: string; onClick: MouseEventHandler; busy?: boolean };
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();
const scrollIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Banner({
  tone = 'info',
  focus,
  reveal,
  action,
  className,
  children,
  ...rest
}: BannerProps): ReactElement {
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      tabIndex={-1}
      ref={focus ? takeFocus : reveal ? scrollIntoView : undefined}
      {...rest}
      className={classNames(styles.banner, styles[tone], className)}
    >
      <Icon name={icons[tone]} />
      <div className={styles.body}>
        {children}
        {action && (
          <Button variant="secondary" busy={action.busy} onClick={action.onClick}>
            {action.label}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Says that an action succeeded. It takes the focus, because it replaces the form or the button that had it. */
export function Confirmation(props: ComponentProps<'div'>): ReactElement {
  return <Banner tone="success" focus {...props} />;
}
