import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import type { ReactNode } from 'react';
import { Toolbar } from '../../components/toolbar.tsx';
import { rebookPath } from '../../model/staffing.ts';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';
import { OpenCloseButton } from '../open-close/open-close-button.tsx';
import { DeleteButton } from './delete-button.tsx';

interface Props {
  production: Production;
  onDone: (confirmation: string) => void;
  onDeleted: (confirmation: string) => void;
}

export function ProductionActions({ production, onDone, onDeleted }: Props): ReactNode {
  const { id, title, isAdminCreated, productionOwnerId } = production;
  const { user } = useCurrentUser();
  return (
    <Toolbar>
      <ButtonLink to={pages.editProduction(id)} aria-label={`Rediger ${title}`} variant="quiet">
        Rediger
      </ButtonLink>
      <ButtonLink
        to={`/produktioner/${isAdminCreated ? 'admin-opret' : 'opret'}?kopi=${id}`}
        aria-label={`Kopiér ${title}`}
        variant="quiet"
      >
        Kopiér
      </ButtonLink>
      {production.positions.some(({ hired }) => hired > 0) && (
        <ButtonLink to={rebookPath(id)} variant="quiet">
          Book holdet igen
        </ButtonLink>
      )}
      <ColleaguesButton production={production} />
      <OpenCloseButton production={production} onDone={onDone} />
      {productionOwnerId === user?.id && <DeleteButton production={production} onDeleted={onDeleted} />}
    </Toolbar>
  );
}
