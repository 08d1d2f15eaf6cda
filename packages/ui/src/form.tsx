import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Banner } from './banner.tsx';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './form.module.css';

/** Stacks its fields. The browser's own validation is off, because its messages are in the browser's language. */
export function Form({ className, ...form }: ComponentProps<'form'>): ReactElement {
  return <form noValidate {...form} className={classNames(styles.form, className)} />;
}

/** Fields side by side where there is room. */
export function FormRow({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

/** Ends a form with its submit button, and below that the reason why the last submission failed. */
export function SubmitRow({ failure, ...button }: ComponentProps<typeof Button> & { failure?: string }): ReactElement {
  return (
    <>
      <Button fit type="submit" {...button} />
      {failure && <Banner tone="error">{failure}</Banner>}
    </>
  );
}
