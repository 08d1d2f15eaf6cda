import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { MoreMenu } from '@filmhold/ui/menu.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ActionButton } from '../../components/action-button.tsx';
import { placesTaken, rebookPath } from '../../model/staffing.ts';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';
import { OpenCloseButton } from '../open-close/open-close-button.tsx';
import { DeleteButton } from './delete-button.tsx';

interface Props {
  production: Production;
  onDone: (confirmation: string) => void;
  onDeleted: (confirmation: string) => void;
  /** The page's own rare actions, which come first. */
  children?: ReactNode;
}

/** Holds every rare action on a production, both in its header and in the list of one's productions. */
export function ProductionMenu({ production, onDone, onDeleted, children }: Props): ReactNode {
  const { id, title, isAdminCreated, productionOwnerId, management } = production;
  const { user } = useCurrentUser();
  const taken = placesTaken(production);
  return (
    <MoreMenu name={title}>
      {children}
      <Link to={pages.editProduction(id)}>Rediger</Link>
      <Link to={`/produktioner/${isAdminCreated ? 'admin-opret' : 'opret'}?kopi=${id}`}>Lav en kopi</Link>
      {taken > 1 && <Link to={rebookPath(id)}>Book holdet igen</Link>}
      {taken > 0 && management?.creditsWithheld && (
        <ActionButton
          variant="quiet"
          failed="Kunne ikke give holdet credit."
          question={{
            title: 'Må holdet vise produktionen på deres profilsider?',
            text: 'Titlen og ejerens navn står der som en credit, når arbejdet er udført. Det kan ikke fortrydes.',
            confirmLabel: 'Ja, det må de',
          }}
          send={() => call('POST /api/production/:id/release-credits', { params: { id } })}
          onDone={onDone}
        >
          Lad holdet vise den som credit
        </ActionButton>
      )}
      <ColleaguesButton production={production} />
      <OpenCloseButton production={production} onDone={onDone} />
      {productionOwnerId === user?.id && <DeleteButton production={production} onDeleted={onDeleted} />}
    </MoreMenu>
  );
}
