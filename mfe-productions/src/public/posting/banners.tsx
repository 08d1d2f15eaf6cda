import { dayOf } from '@filmhold/contracts/common/days';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { placesLeft } from '../../model/summaries.ts';

function whyClosed({ positions, deadline }: Production): string {
  if (positions.every((position) => placesLeft(position) <= 0)) return 'Alle stillinger er besat.';
  return deadline && deadline < dayOf(new Date())
    ? 'Ansøgningsfristen er udløbet.'
    : 'Den tager ikke imod ansøgninger.';
}

/** Shows what the reader must know before reading the posting itself. */
export function Banners({ production }: { production: Production }): ReactNode {
  const { id, status, invitedBy, hidden, canManage } = production;
  const linkState = useLocation().state as { created?: true; takenOver?: true } | null;
  return (
    <>
      {linkState?.created && <Banner tone="success">Produktion oprettet!</Banner>}
      {linkState?.takenOver && <Banner tone="success">Opslaget er nu dit.</Banner>}
      {invitedBy && (
        <Banner>
          <p>
            {invitedBy} har inviteret dig til at hjælpe med opslaget.{' '}
            <Link to={pages.invitation(id)}>Se invitationen</Link>
          </p>
        </Banner>
      )}
      {hidden && (
        <Banner tone="warning">
          Opslaget er skjult, fordi producenten er suspenderet. Kun administratorer kan se det.
        </Banner>
      )}
      {status === 'closed' && !canManage && (
        <Banner tone="warning">
          <p>
            Produktionen er lukket. {whyClosed(production)} <Link to={pages.productions}>Se åbne produktioner</Link>
          </p>
        </Banner>
      )}
    </>
  );
}
