import { WAITING_EVENT } from '@filmhold/web-kit/shell-signals.ts';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './layout.module.css';

/** A popover lies above an open dialog too. */
const show = (element: HTMLElement | null): void => element?.showPopover?.();

/** Says so while any call of any remote waits for an overloaded service. */
export function WaitingBanner(): ReactNode {
  const [calls, setCalls] = useState(0);
  useEffect(() => {
    const count = (event: Event): void => setCalls((before) => before + (event as CustomEvent<number>).detail);
    addEventListener(WAITING_EVENT, count);
    return () => removeEventListener(WAITING_EVENT, count);
  }, []);
  return (
    calls > 0 && (
      <p ref={show} popover="manual" role="alert" className={styles.waiting}>
        Der er travlt på Filmhold. Vi venter og prøver igen, så bliv bare på siden.
      </p>
    )
  );
}
