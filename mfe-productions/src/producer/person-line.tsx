import type { PersonCard } from '@filmhold/contracts/production/calls/people';
import { describeCreditCount } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Portrait } from '@filmhold/ui/portrait.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import styles from './person-line.module.css';

/** Shows a person's portrait and credits, with a link to their page. */
export function PersonLine({ card, children }: { card: PersonCard; children?: ReactNode }): ReactNode {
  const { userId, name, img, roles, town, confirmedCreditCount, latestCredit } = card;
  return (
    <div className={styles.line}>
      <Portrait name={name} img={img} />
      <div className="user-text">
        {children}
        <p>{[...roles.map(roleLabel), town].filter(Boolean).join(' · ')}</p>
        {latestCredit && (
          <p>
            {describeCreditCount(confirmedCreditCount)}, senest „{latestCredit}“
          </p>
        )}
        <Link to={pages.person(userId)} aria-label={`Se profilsiden for ${name}`}>
          Se profilsiden
        </Link>
      </div>
    </div>
  );
}
