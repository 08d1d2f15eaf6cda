import type { ReactElement, ReactNode } from 'react';
import { Banner } from './banner.tsx';
import { Actions, Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  busy?: boolean;
  error?: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. The safe choice comes first, and so gets the focus. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, confirmLabel, busy, error, onConfirm, onClose, children } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <div>{children}</div>
      <Actions>
        {/* What has been sent cannot be called back. */}
        <Button variant="secondary" disabled={busy} onClick={onClose}>
          Annuller
        </Button>
        <Button variant="danger" busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Actions>
      {error && <Banner tone="error">{error}</Banner>}
    </Dialog>
  );
}
