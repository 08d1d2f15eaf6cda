import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { useOutcome } from '../shared/use-outcome.tsx';
import { MeasureDialog } from './measure-dialog.tsx';
import type { Measure } from './measures.ts';

/** `dialogue` is the open dialog and the last outcome. It stands outside the lists, whose entries come and go. */
export function useMeasures(): { dialogue: ReactNode; buttonFor: (measure: Measure) => ReactNode } {
  const [chosen, choose] = useState<Measure>();
  const [outcome, showOutcome] = useOutcome();
  return {
    dialogue: (
      <>
        {outcome}
        {chosen && <MeasureDialog measure={chosen} onTaken={showOutcome} onClose={() => choose(undefined)} />}
      </>
    ),
    buttonFor: (measure) => (
      <Button key={measure.label} variant={measure.final ? 'danger' : 'secondary'} onClick={() => choose(measure)}>
        {measure.label}
      </Button>
    ),
  };
}
