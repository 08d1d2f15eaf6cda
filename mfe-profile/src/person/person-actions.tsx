import type { PersonPage } from '@filmhold/contracts/production/calls/people';
import { visibilities } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Embedded } from '@filmhold/web-kit/embedded.tsx';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';

const PersonDialog = lazyComponent('person-dialog', () => import('./person-dialog.tsx'));

interface Props {
  person: PersonPage;
  onDone: (confirmation: string) => void;
}

export function PersonActions({ person, onDone }: Props): ReactNode {
  const { status, user } = useCurrentUser();
  const [open, setOpen] = useState<'offer' | 'report' | 'block' | 'remove'>();
  const handlers = { person, onDone, onClose: () => setOpen(undefined) };
  if (status === 'loading') return null;
  if (user?.id === person.userId) {
    return (
      <Banner>
        <p>
          Sådan ser andre din side. Den kan ses af: <strong>{visibilities[person.visibility]}</strong>.{' '}
          <Link to={pages.ownProfile}>Ret din side</Link>
        </p>
      </Banner>
    );
  }
  const opener = (kind: typeof open, label: string): ReactNode => (
    <Button variant={kind === 'offer' ? 'primary' : 'quiet'} onClick={() => setOpen(kind)}>
      {label}
    </Button>
  );
  return (
    <Actions>
      {user ? (
        opener('offer', 'Send et tilbud')
      ) : (
        <LoginLink className={buttonClass()}>Log ind, og send et tilbud</LoginLink>
      )}
      {opener('report', 'Anmeld profil')}
      {user && opener('block', 'Blokér')}
      {user?.admin && opener('remove', 'Fjern profilsiden')}
      {open === 'offer' && <Embedded name="productions/OfferToPersonDialog" props={handlers} />}
      {open && open !== 'offer' && <PersonDialog kind={open} {...handlers} />}
    </Actions>
  );
}
