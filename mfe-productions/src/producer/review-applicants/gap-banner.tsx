import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useRef, useState } from 'react';
import { gapsIn, hasVacancy, tallyOf } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { GapText } from '../gap-text.tsx';
import { ReopenDialog } from '../open-close/reopen-dialog.tsx';
import type { ListProps } from './applicant-list.tsx';

export function GapBanner(props: ListProps & { onDone: (confirmation: string) => void }): ReactNode {
  const { production, position, onFilter, onDone } = props;
  const [reopening, setReopening] = useState(false);
  const notice = useRef<HTMLDivElement>(null);
  const gaps = gapsIn(production, position);
  if (gaps.length === 0) return null;
  const candidates = tallyOf(position)['kan-hyres'];

  function showCandidates(): void {
    onFilter('kan-hyres');
    // On a phone, the list lies below the first screen.
    notice.current?.scrollIntoView();
  }

  return (
    <>
      <Banner ref={notice} tone="warning">
        {gaps.map((gap) => (
          <GapText key={gap.applicationId} gap={gap} />
        ))}
        <p>
          {candidates > 0
            ? 'Du kan hyre en af de tidligere ansøgere, også dem, der har fået afslag.'
            : 'Der er ingen andre ansøgere at hyre.'}{' '}
          {hasVacancy(position) && 'Jobagenterne får kun besked, hvis du slår stillingen op igen.'}
        </p>
        <Actions>
          {candidates > 0 && (
            <Button onClick={showCandidates}>Vis {formatCount(candidates, 'mulig afløser', 'mulige afløsere')}</Button>
          )}
          {hasVacancy(position) && (
            <Button variant="secondary" onClick={() => setReopening(true)}>
              Slå op igen
            </Button>
          )}
        </Actions>
      </Banner>
      {reopening && (
        <ReopenDialog production={production} position={position} onDone={onDone} onClose={() => setReopening(false)} />
      )}
    </>
  );
}
