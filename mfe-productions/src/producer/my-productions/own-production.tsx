import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, use } from 'react';
import { VisitContext } from '../../api/own-productions.ts';
import { Picture } from '../../components/pictures/picture.tsx';
import { dropOuts, dropOutText } from '../../model/staffing.ts';
import { StillOpenQuestion } from '../open-close/still-open-question.tsx';
import { ProductionStatus } from '../production-status.tsx';
import { OwnPosition } from './own-position.tsx';
import styles from './own-production.module.css';
import { ProductionActions } from './production-actions.tsx';

interface Props {
  production: Production;
  onDeleted: (confirmation: string) => void;
}

export function OwnProduction({ production, onDeleted }: Props): ReactNode {
  const { id, title, img, positions, isAdminCreated, location, createdAt } = production;
  const [outcome, showOutcome] = useOutcome();
  const state = { visit: use(VisitContext) };
  return (
    <section id={`produktion-${id}`} aria-label={title} className={styles.production}>
      <Picture title={title} img={img} sizes="(min-width: 48rem) 17rem, 92vw" />
      <div className={styles.content}>
        <h2>
          <Link to={pages.production(id)}>{title}</Link>
        </h2>
        <ProductionStatus production={production}>
          <Badge>{location}</Badge>
          {isAdminCreated && <Badge tone="ink">Eksternt opslag</Badge>}
          <time dateTime={createdAt}>Oprettet {formatDate(createdAt)}</time>
        </ProductionStatus>
        <div className={styles.actions}>
          {!isAdminCreated && (
            <ButtonLink to={pages.applicants(id)} state={state} variant="secondary">
              Gennemgå ansøgere
            </ButtonLink>
          )}
          {!isAdminCreated && (
            <ButtonLink to={pages.crew(id)} aria-label={`Holdet på ${title}`} variant="secondary">
              Holdet
            </ButtonLink>
          )}
          <ProductionActions production={production} onDone={showOutcome} onDeleted={onDeleted} />
        </div>
        {outcome}
        <StillOpenQuestion production={production} onDone={showOutcome} />
        {positions
          .filter((position) => dropOuts(production, position).length > 0)
          .map((position) => (
            <Banner key={position.role} tone="warning" className="user-text">
              {dropOutText(production, position)}{' '}
              <Link to={`${pages.applicants(id)}?stilling=${position.role}&vis=kan-hyres`} state={state}>
                Find en afløser
              </Link>
            </Banner>
          ))}
        <ul className={styles.positions}>
          {positions.map((position) => (
            <OwnPosition key={position.role} production={production} position={position} />
          ))}
        </ul>
      </div>
    </section>
  );
}
