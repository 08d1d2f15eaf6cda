import type { Credit } from '@filmhold/contracts/production/calls/profiles';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Badge } from '@filmhold/ui/badge.tsx';
import type { ReactNode } from 'react';
import styles from './person.module.css';

export function Credits({ credits }: { credits: Credit[] }): ReactNode {
  return (
    <section aria-labelledby="credits">
      <h2 id="credits">Credits</h2>
      <ul className={styles.credits}>
        {credits.map(({ title, role, year, confirmed, confirmedBy, enteredLate }, index) => (
          <li key={index}>
            <span className={styles.year}>{year}</span>
            <div className="user-text">
              <p>
                <strong>{title}</strong> · {roleLabel(role)}
              </p>
              {confirmed && (
                <p className="small-print">
                  <Badge tone="success">Bekræftet credit</Badge>{' '}
                  {confirmedBy ? `Af profilen ${confirmedBy}` : 'Af en profil, der siden er slettet'}
                  {enteredLate && '. Hyringen er indtastet efter arbejdet'}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <p className="small-print">
        En bekræftet credit er en hyring på Filmhold, hvis dage er gået. De andre har personen selv skrevet.
      </p>
    </section>
  );
}
