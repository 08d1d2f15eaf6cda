import { type ReactNode, useState } from 'react';
import { ToolButton } from '../../components/toolbar.tsx';
import { hasVacancy, isOpen } from '../../model/staffing.ts';
import { CloseDialog, type PositionOrProductionProps } from './close-dialog.tsx';
import { ReopenDialog } from './reopen-dialog.tsx';

/** Closes what is open, and reopens what is closed. */
export function OpenCloseButton(props: Omit<PositionOrProductionProps, 'onClose'>): ReactNode {
  const { production, position } = props;
  // The dialog keeps asking the same question, even if a colleague changes the status meanwhile.
  const [asking, setAsking] = useState<'Luk' | 'Genåbn'>();
  const verb = isOpen(production, position?.role) ? 'Luk' : 'Genåbn';
  const Question = asking === 'Luk' ? CloseDialog : ReopenDialog;
  return (
    <>
      {(!position || hasVacancy(position)) && (
        <ToolButton onClick={() => setAsking(verb)}>
          {verb} {position ? 'stilling' : 'produktion'}
        </ToolButton>
      )}
      {asking && <Question {...props} onClose={() => setAsking(undefined)} />}
    </>
  );
}
