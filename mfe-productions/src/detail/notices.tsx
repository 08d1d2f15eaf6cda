import type { Production } from '@filmhold/contracts/calls/production-reply';
import { dayOf } from '@filmhold/contracts/days';
import { pages } from '@filmhold/contracts/pages';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { placesLeft } from '../shared/summaries.ts';

function whyClosed({ positions, deadline }: Production): string {
  if (positions.every((position) => placesLeft(position) <= 0)) return 'Alle stillinger er besat.';
  return deadline && deadline < dayOf(new Date())
    ? 'Ansøgningsfristen er udløbet.'
    : 'Den tager ikke imod ansøgninger.';
}

/** What the reader must know before the posting itself. */
export function Notices({ production }: { production: Production }): ReactNode {
  const { id, status, invitedBy, hidden } = production;
  const linkState = useLocation().state as { created?: true } | null;
  return (
    <>
      {linkState?.created && <Notice tone="success">Produktion oprettet!</Notice>}
      {invitedBy && (
        <Notice>
          <p>
            {invitedBy} har inviteret dig til at hjælpe med opslaget.{' '}
            <Link to={pages.invitation(id)}>Se invitationen</Link>
          </p>
        </Notice>
      )}
      {hidden && (
        <Notice tone="warning">
          Opslaget er skjult, fordi producenten er suspenderet. Kun administratorer kan se det.
        </Notice>
      )}
      {status === 'closed' && (
        <Notice tone="warning">
          <p>
            Produktionen er lukket. {whyClosed(production)} <Link to={pages.productions}>Se åbne produktioner</Link>
          </p>
        </Notice>
      )}
    </>
  );
}
