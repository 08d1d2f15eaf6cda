import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';
import styles from './button.module.css';
import { classNames } from './class-names.ts';
import { useBrowserValue } from './use-browser-value.ts';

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
  /** Until a public page's scripts arrive, the button is a link to this address. Without one, it is disabled until then. */
  href?: string;
}

const ignore = (event: MouseEvent): void => event.preventDefault();

export function Button(props: ButtonProps): ReactElement {
  const { variant, wide, fit, icon, busy, href, className, onClick, children, ...rest } = props;
  // A form's own action needs no script.
  const waitsForScripts = useBrowserValue(() => false, rest.type !== 'submit');
  const look = classNames(buttonClass({ variant, wide, fit }), className);
  const content = (
    <>
      {busy ? <span className={styles.spinner} /> : icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (waitsForScripts && href && !rest.disabled) {
    return (
      <a href={href} className={look} aria-label={rest['aria-label']}>
        {content}
      </a>
    );
  }
  return (
    <button
      type="button"
      {...rest}
      className={look}
      disabled={waitsForScripts || rest.disabled}
      aria-disabled={busy || undefined}
      onClick={busy ? ignore : onClick}
    >
      {content}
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

/** A wrapping row of buttons. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}
