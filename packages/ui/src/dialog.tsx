import { type ReactElement, type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  /** Called on Escape and on the close button. The caller then unmounts the dialog. */
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is mounted. A click beside it does not close it, so no text is lost. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before it leaves the document gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  /** The browser's own `close` event can come after the next key, and would close a dialog that was just opened again. */
  function closeAtOnce(event: SyntheticEvent): void {
    // A file picker's `cancel` bubbles up here too.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onClose();
  }

  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onCancel={closeAtOnce}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <h2 id={titleId} className={styles.title}>
        {title}
      </h2>
      {children}
      <Button variant="quiet" className={styles.close} aria-label="Luk" onClick={onClose} icon="close" />
    </dialog>
  );
}
