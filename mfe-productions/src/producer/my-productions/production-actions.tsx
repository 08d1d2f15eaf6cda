import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import type { ReactNode } from 'react';
import { Toolbar, ToolLink } from '../../components/toolbar.tsx';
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
      <ToolLink to={pages.editProduction(id)} aria-label={`Rediger ${title}`}>
        Rediger
      </ToolLink>
      <ToolLink
        to={`/produktioner/${isAdminCreated ? 'admin-opret' : 'opret'}?kopi=${id}`}
        aria-label={`Kopiér ${title}`}
      >
        Kopiér
      </ToolLink>
      {production.positions.some(({ hired }) => hired > 0) && <ToolLink to={rebookPath(id)}>Book holdet igen</ToolLink>}
      <ColleaguesButton production={production} />
      <OpenCloseButton production={production} onDone={onDone} />
      {productionOwnerId === user?.id && <DeleteButton production={production} onDeleted={onDeleted} />}
    </Toolbar>
  );
}
