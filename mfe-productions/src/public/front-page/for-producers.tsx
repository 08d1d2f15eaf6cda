import * as pages from '@filmhold/contracts/production/pages';
import { Actions } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';
import styles from './for-producers.module.css';

const ways = {
  'Find dem, der er ledige': 'Søg i Folk efter fag, region og dine optagedage.',
  'Book med ét svar': 'Send et tilbud med dage og løn, også på sms og uden at slå noget op.',
  'Hold styr på holdet': 'Se hullerne dag for dag, og hvem der har læst dit call sheet.',
};

export function ForProducers(): ReactNode {
  return (
    <>
      <dl className={styles.ways}>
        {Object.entries(ways).map(([title, text]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd className="muted">{text}</dd>
          </div>
        ))}
      </dl>
      <Actions>
        <ButtonLink to={pages.people}>Find folk</ButtonLink>
        <ButtonLink to="/produktioner/opret" variant="secondary">
          Slå stillinger op
        </ButtonLink>
      </Actions>
    </>
  );
}
