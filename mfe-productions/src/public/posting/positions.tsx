import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describeRequirements } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { describePay } from '@filmhold/contracts/production/pay';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { useBrowserValue } from '@filmhold/ui/use-browser-value.ts';
import { Link, useLocation, useParams, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import type { Position, PositionScope } from '../../model/staffing.ts';
import { placesLeft, shootDays } from '../../model/summaries.ts';
import { applicationCount } from '../../model/wording.ts';
import { Apply } from '../application-form/apply.tsx';
import styles from './positions.module.css';

const scrollIntoView = (element: HTMLElement | null): void => element?.scrollIntoView();

function placesOf(position: Position): string | false {
  const { count, hired, filled } = position;
  return count > 1 && (hired && !filled ? `Mangler ${placesLeft(position)} af ${count} personer` : `${count} personer`);
}

/** A reader who lands on a position has not seen the `shoot` above it. */
function termsOf(position: Position, shoot: Production | false): string {
  const { pay, remote, trainee, requires, days } = position;
  return [
    describePay(pay),
    days ? describeDays(days) || 'Ingen faste dage' : shoot && shootDays(shoot, 'short'),
    placesOf(position),
    remote && 'Kan løses hjemmefra',
    trainee && 'Ingen erfaring krævet',
    requires.length > 0 && `Kræver ${describeRequirements(requires)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Positions({ production }: { production: Production }): ReactNode {
  return (
    <ul className={styles.positions}>
      {production.positions.map((position) => (
        <Row key={position.role} production={production} position={position} />
      ))}
    </ul>
  );
}

function Row({ production, position }: PositionScope): ReactNode {
  const { id, isAdminCreated, canManage } = production;
  const { role, label, title, description, filled, applications, tally } = position;
  // The shell scrolls to `#role` by itself. For the path `/stilling/:role`, this row does it.
  const inPath = useParams().role === role;
  const inHash = useLocation().hash === `#${role}`;
  const isApplying = useSearchParams()[0].get(pages.applyParameter) === role;
  // No script can scroll the server's HTML to the row, but a browser scrolls to the element that has `autofocus`.
  const [opensHere] = useState(useBrowserValue(() => false, inPath || isApplying));
  return (
    <li
      id={role}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The address asks for this row, as a hash would.
      autoFocus={opensHere}
      tabIndex={opensHere ? -1 : undefined}
      ref={inPath ? scrollIntoView : undefined}
      className={classNames(filled && styles.filled, (inPath || inHash) && styles.wanted)}
    >
      <header className={styles.name}>
        <h3>{title ? `${label} (${title})` : label}</h3>
        <p>{termsOf(position, (inPath || inHash) && production)}</p>
      </header>
      {filled && <Badge tone="ink">{placesLeft(position) > 0 ? 'Lukket' : 'Besat'}</Badge>}
      {description && <UserText text={description} className={styles.about} />}
      {!isAdminCreated && !canManage && <Apply production={production} position={position} />}
      {!isAdminCreated && canManage && (
        <Link to={`${pages.applicants(id)}?stilling=${role}`} className={styles.applications}>
          {applicationCount(tally?.alle ?? applications.length)}
        </Link>
      )}
    </li>
  );
}
