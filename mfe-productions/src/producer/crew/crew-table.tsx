import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import type { ReactNode } from 'react';
import { useNotices } from '../../api/crew.ts';
import fold from '../../components/fold.module.css';
import { daysToCome } from '../../model/has-passed.ts';
import { allDays, vacancyIn } from './holes.ts';
import { MemberRow } from './member-row.tsx';
import { OfferRow } from './offer-row.tsx';
import styles from './crew.module.css';
import type { Need } from './stand-in-dialog.tsx';
import { Table, TableRow } from './table.tsx';

/** This many columns of days fit beside the others on a desktop. */
const DAY_COLUMNS = 10;

interface Props {
  production: Production;
  crew: CrewMember[];
  offers: Offer[];
  onCover: (need: Need) => void;
  onDone: (confirmation: string) => void;
}

/** Lists the empty places with those who have been asked, and then everyone on the crew. */
export function CrewTable({ production, crew, offers, onCover, onDone }: Props): ReactNode {
  const [latestNotice] = useNotices(production).data ?? [];
  const columns: Day[] = daysToCome(allDays(production, crew)).slice(0, DAY_COLUMNS);
  const scopes = production.positions.map((position) => ({ production, position, columns, onDone }));
  const vacancies = new Map(production.positions.map((each) => [each.role, vacancyIn(production, each, crew)]));
  // While a place is empty, the manager needs to see who has declined and who has not answered.
  const isCurrent = ({ status, role }: Offer): boolean =>
    status === 'open' || (vacancies.get(role) !== undefined && (status === 'declined' || status === 'expired'));
  const { current = [], earlier = [] } = Object.groupBy(offers, (offer) => (isCurrent(offer) ? 'current' : 'earlier'));
  const offerRows = (some: Offer[], scope: (typeof scopes)[number]): ReactNode =>
    some
      .filter(({ role }) => role === scope.position.role)
      .map((offer) => <OfferRow key={offer._id} offer={offer} {...scope} />);

  return (
    <>
      <Table label="Holdet" columns={columns}>
        {scopes.map((scope) => {
          const vacancy = vacancies.get(scope.position.role);
          return (
            <tbody key={scope.position.role} className={styles.screenRows}>
              {vacancy && (
                <TableRow
                  {...scope}
                  isVacancy
                  name={vacancy.label}
                  days={vacancy.days}
                  markOn={(day) => vacancy.missing.get(day)}
                />
              )}
              {offerRows(current, scope)}
            </tbody>
          );
        })}
        <tbody>
          {scopes.flatMap((scope) =>
            crew
              .filter(({ role }) => role === scope.position.role)
              .map((member) => (
                <MemberRow key={member._id} member={member} notice={latestNotice} onCover={onCover} {...scope} />
              )),
          )}
        </tbody>
      </Table>
      {earlier.length > 0 && (
        <details className={`${fold.fold} ${styles.screenRows}`}>
          <summary>Afsluttede tilbud ({earlier.length})</summary>
          <Table label="Afsluttede tilbud" columns={[]}>
            <tbody>{scopes.flatMap((scope) => offerRows(earlier, { ...scope, columns: [] }))}</tbody>
          </Table>
        </details>
      )}
    </>
  );
}
