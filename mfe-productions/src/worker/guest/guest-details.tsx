import * as pages from '@filmhold/contracts/common/pages';
import type { Guest } from '@filmhold/contracts/production/calls/guests';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Actions } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { ActionButton } from '../../components/action-button.tsx';
import styles from '../link-page.module.css';

/** A guest has agreed to nothing, so this says who added them and what is stored, and lets them have it removed. */
export function GuestDetails({
  guest,
  token,
  onErased,
}: {
  guest: Guest;
  token: string;
  onErased: () => void;
}): ReactNode {
  const { name, contactinfo, email, getsMails, addedBy = 'Produktionen' } = guest;
  const { status } = useCurrentUser();

  async function erase(): Promise<{ message: string }> {
    const erased = await orAlreadyGone(call('POST /api/guest/erasure', { body: { token } }));
    // The page is told at once, since the refresh that follows finds the link dead.
    onErased();
    return erased;
  }

  return (
    <div>
      <p className="side-text user-text">
        {addedBy} har sat dig på holdlisten som gæst.{' '}
        {status === 'visitor' && (
          <>
            Med en <SignUpLink>gratis profil</SignUpLink> kan andre produktioner også finde dig.
          </>
        )}
      </p>
      <details className={styles.more}>
        <summary>Det har vi gemt om dig</summary>
        <Facts layout="lines" facts={{ Navn: name, Telefon: contactinfo, Email: email }} />
        <p>
          Vi har også gemt din stilling, dine dage, din løn, dit fravær, og hvilke beskeder du har bekræftet. Resten af
          holdet ser kun dit navn, din stilling, og hvilke dage du kommer. Se hvor længe i{' '}
          <Link to={`${pages.privacy}#hvor-laenge`}>privatlivspolitikken</Link>.
        </p>
        {email && (
          <p>Linket nederst i hver mail {getsMails ? 'stopper vores mails til dig' : 'kan slå dine mails til igen'}.</p>
        )}
        <Actions>
          <ActionButton
            variant="secondary"
            failed="Kunne ikke fjerne dine oplysninger."
            question={{
              title: 'Vil du have dine oplysninger fjernet?',
              text: 'Dit navn og dine kontaktoplysninger slettes fra dette hold, og du mister denne side og produktionens beskeder. Det er ikke et afbud, så sig selv til produktionen, om du kommer.',
              confirmLabel: 'Ja, fjern dem',
            }}
            send={erase}
            onDone={onErased}
          >
            Fjern mine oplysninger
          </ActionButton>
        </Actions>
      </details>
    </div>
  );
}
