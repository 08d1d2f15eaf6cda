import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import type { ReactNode, SyntheticEvent } from 'react';
import { Failure } from './failure.tsx';

interface Props {
  title: string;
  action: string;
  danger?: boolean;
  busy: boolean;
  failure: string | undefined;
  onSubmit: (event: SyntheticEvent) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, action, danger, busy, failure, onSubmit, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onSubmit}>
        {children}
        <Actions>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {action}
          </Button>
          <Button variant="quiet" onClick={onClose}>
            Annuller
          </Button>
        </Actions>
        {failure && <Failure>{failure}</Failure>}
      </Form>
    </Dialog>
  );
}
