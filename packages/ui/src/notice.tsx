import type { ComponentProps, ReactElement } from 'react';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import styles from './notice.module.css';

const icons = { info: 'info', success: 'check', warning: 'alert', error: 'alert' } as const;

interface NoticeProps extends ComponentProps<'div'> {
  tone?: keyof typeof icons;
  /** Takes the focus when it appears: for a result that replaces what had the focus. */
  focus?: boolean;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function Notice({ tone = 'info', focus, className, children, ...rest }: NoticeProps): ReactElement {
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      tabIndex={-1}
      ref={focus ? takeFocus : undefined}
      {...rest}
      className={classNames(styles.notice, styles[tone], className)}
    >
      <Icon name={icons[tone]} />
      <div className={styles.body}>{children}</div>
    </div>
  );
}
