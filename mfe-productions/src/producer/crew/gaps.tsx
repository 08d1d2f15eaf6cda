import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { AddPersonButton } from '../add-person/add-person.tsx';
import { useMarkAsSeen } from '../application-list/use-mark-as-seen.ts';
import { GapText } from '../gap-text.tsx';

interface Props {
  production: Production;
  onDone: (confirmation: string) => void;
}

export function Gaps({ production, onDone }: Props): ReactNode {
  const { id, positions, gaps = [] } = production;
  const dropOuts = gaps.filter(({ reason }) => reason === 'dropped-out');
  useMarkAsSeen(
    id,
    dropOuts.map(({ applicationId }) => ({ _id: applicationId, isNew: true })),
  );
  return gaps.map((gap) => {
    const { applicationId, role, reason } = gap;
    const request = { params: { id: applicationId }, query: { reason } };
    return (
      <Banner key={applicationId} tone="warning">
        <GapText gap={gap} />
        <Actions>
          <AddPersonButton
            production={production}
            position={positions.find((each) => each.role === role)}
            otherwise={<ButtonLink to={`${pages.applicants(id)}?stilling=${role}`}>Find afløser</ButtonLink>}
            onDone={onDone}
          >
            Find afløser
          </AddPersonButton>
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
