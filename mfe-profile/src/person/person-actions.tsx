import type { PersonPage } from '@filmhold/contracts/production/calls/people';
import { visibilities } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { MoreMenu } from '@filmhold/ui/menu.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Embedded } from '@filmhold/web-kit/embedded.tsx';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';

const PersonDialog = lazyComponent('person-dialog', () => import('./person-dialog.tsx'));

interface Props {
  person: PersonPage;
  /** Whether the person can be made an offer. The reply that came with the document is a visitor's, and does not say. */
  reach: 'reachable' | 'unreachable' | 'unknown';
  onDone: (confirmation: string) => void;
}

export function PersonActions({ person, reach, onDone }: Props): ReactNode {
  const { status, user } = useCurrentUser();
  const [open, setOpen] = useState<'offer' | 'report' | 'block' | 'remove'>();
  const handlers = { person, onDone, onClose: () => setOpen(undefined) };
  if (status === 'loading') return null;
  if (user?.id === person.userId) {
    return (
      <p className="muted">
        Sådan ser andre din side. Den kan ses af: <strong>{visibilities[person.visibility]}</strong>.{' '}
        <Link to={pages.ownProfile}>Ret din side</Link>
      </p>
    );
  }
  const opener = (kind: typeof open, label: string): ReactNode => (
    <Button variant={kind === 'offer' ? 'primary' : 'quiet'} onClick={() => setOpen(kind)}>
      {label}
    </Button>
  );
  return (
    <>
      {!user && <LoginLink className={buttonClass()}>Log ind, og send et tilbud</LoginLink>}
      {user && reach === 'reachable' && opener('offer', 'Send et tilbud')}
      {reach === 'unreachable' && <p className="muted">Kan ikke få tilbud lige nu.</p>}
      <MoreMenu name={person.name}>
        {opener('report', 'Anmeld profil')}
        {user && opener('block', 'Bloker')}
        {user?.admin && opener('remove', 'Fjern profilsiden')}
      </MoreMenu>
      {open === 'offer' && <Embedded name="productions/OfferToPersonDialog" props={handlers} />}
      {open && open !== 'offer' && <PersonDialog kind={open} {...handlers} />}
    </>
  );
}
