import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { Icon, type IconName } from './icon.tsx';
import styles from './button.module.css';
import { classNames } from './class-names.ts';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  /** Fills its container. */
  wide?: boolean;
  /** Keeps its own width in a stack, which would otherwise stretch it. */
  fit?: boolean;
  /** Stands before the label. While a button is busy, the spinner takes its place. */
  icon?: IconName;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = 'primary', wide, fit }: ButtonLook = {}): string {
  return classNames(styles.button, styles[variant], wide && styles.wide, fit && styles.fit);
}

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Ignores clicks, but unlike `disabled` keeps the focus. */
  busy?: boolean;
}

const ignore = (event: MouseEvent): void => event.preventDefault();

export function Button(props: ButtonProps): ReactElement {
  const { variant, wide, fit, icon, busy, className, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      className={classNames(buttonClass({ variant, wide, fit }), className)}
      aria-disabled={busy || undefined}
      onClick={busy ? ignore : onClick}
    >
      {busy ? <span className={styles.spinner} /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function CancelButton(props: ButtonProps): ReactElement {
  return (
    <Button variant="quiet" {...props}>
      Annuller
    </Button>
  );
}
