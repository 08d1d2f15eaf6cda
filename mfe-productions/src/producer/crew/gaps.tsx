import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { takesBookings } from '../../model/room.ts';
import { useMarkAsSeen } from '../application-list/use-mark-as-seen.ts';
import { GapText } from '../gap-text.tsx';
import type { Need } from './stand-in-dialog.tsx';

interface Props {
  production: Production;
  crew: CrewMember[];
  onCover: (need: Need) => void;
  onDone: (confirmation: string) => void;
}

export function Gaps({ production, crew, onCover, onDone }: Props): ReactNode {
  const { id, positions, gaps = [] } = production;
  const dropOuts = gaps.filter(({ reason }) => reason === 'dropped-out');
  useMarkAsSeen(
    id,
    dropOuts.map(({ applicationId }) => ({ _id: applicationId, isNew: true })),
  );
  return gaps.map((gap) => {
    const { applicationId, role, reason, days } = gap;
    const position = positions.find((each) => each.role === role);
    const absentee = crew.find(({ _id }) => _id === applicationId);
    const hasRoom = position && takesBookings(production, position, { full: [], openDays: days });
    const request = { params: { id: applicationId }, query: { reason } };
    return (
      <Banner key={applicationId + reason} tone="warning">
        <GapText gap={gap} />
        <Actions>
          {hasRoom ? (
            <Button onClick={() => onCover({ role, days, absentee })}>Find afløser</Button>
          ) : (
            <ButtonLink to={`${pages.applicants(id)}?stilling=${role}`}>Find afløser</ButtonLink>
          )}
          <ActionButton
            variant="quiet"
            failed="Kunne ikke gemme dit valg."
            send={() => orAlreadyGone(call('DELETE /api/applications/:id/gap', request))}
            onDone={onDone}
          >
            Det er løst
          </ActionButton>
        </Actions>
      </Banner>
    );
  });
}
