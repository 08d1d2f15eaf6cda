import { Button } from '@filmhold/ui/button.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { type ReactNode, useState } from 'react';
import { AdminActionDialog } from './admin-action-dialog.tsx';
import type { AdminAction } from './admin-actions.ts';

/** Render `dialogAndOutcome` outside the list, because an action may remove the entry that it was started from. */
export function useAdminActions(onDone?: (outcome: string) => void): {
  dialogAndOutcome: ReactNode;
  buttonFor: (action: AdminAction) => ReactNode;
} {
  const [chosen, choose] = useState<AdminAction>();
  const [outcome, showOutcome] = useOutcome();
  return {
    dialogAndOutcome: (
      <>
        {outcome}
        {chosen && (
          <AdminActionDialog action={chosen} onDone={onDone ?? showOutcome} onClose={() => choose(undefined)} />
        )}
      </>
    ),
    buttonFor: (action) => (
      <Button key={action.label} variant={action.irreversible ? 'danger' : 'secondary'} onClick={() => choose(action)}>
        {action.label}
      </Button>
    ),
  };
}
