import * as maxLength from '@filmhold/contracts/common/max-length';
import { type FilterName, filterNamed, filterNames, filters } from '@filmhold/contracts/production/applicant-filters';
import * as pages from '@filmhold/contracts/production/pages';
import { type Match, matches } from '@filmhold/contracts/production/requirements';
import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { filterProps } from '@filmhold/ui/filter-fields.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef, useState } from 'react';
import { gapsIn, type PositionScope, tallyOf } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { CARDS_PER_PAGE, useApplicationList } from '../application-list/use-application-list.tsx';
import { useMarkAsSeen } from '../application-list/use-mark-as-seen.ts';
import { useDebounced } from '../use-debounced.ts';
import { ApplicantCard } from './applicant-card.tsx';
import styles from './board.module.css';
import { DeclineLacking } from './decline-lacking.tsx';

export interface ListProps extends PositionScope {
  filter: FilterName;
  match: Match | undefined;
  /** Without `match`, the list is no longer narrowed by requirements. */
  onFilter: (filter: FilterName, match?: string) => void;
}

export function ApplicantList(props: ListProps & { onDeclineRest: () => void }): ReactNode {
  const { production, position, filter, match, onFilter, onDeclineRest } = props;
  const tally = tallyOf(position);
  const [typed, setTyped] = useState('');
  const order = filter === 'kan-hyres' || gapsIn(production, position).length > 0 ? 'shortlist' : 'status';
  const selection = { filter, match, order, q: useDebounced(typed) } as const;
  const { shown, found, length, arrivals, refresh, end } = useApplicationList(production, position, selection);
  useMarkAsSeen(production.id, shown);
  // After a rush of applications, some of the new ones have not been fetched yet.
  const newCount = Math.max(arrivals.length, selection.q || match || length === undefined ? 0 : tally[filter] - length);
  const cards = useRef<HTMLDivElement>(null);

  function showNewApplicants(): void {
    refresh();
    cards.current?.focus({ preventScroll: true });
    cards.current?.scrollIntoView();
  }

  function batchAt(index: number): string {
    const first = index - (index % CARDS_PER_PAGE);
    return shown
      .slice(first, first + CARDS_PER_PAGE)
      .map(({ _id }) => _id)
      .join();
  }

  function showAll(): void {
    setTyped('');
    onFilter('alle');
  }

  if (tally.alle === 0) {
    return (
      <EmptyState
        title="Ingen ansøgninger endnu."
        action={<Link to={pages.production(production.id)}>Se opslaget</Link>}
      >
        {production.isAdminCreated ? 'Stillingen søges hos producenten.' : 'Del opslaget der, hvor dit filmhold er.'}
      </EmptyState>
    );
  }
  return (
    <>
      <div className={styles.filters}>
        <SelectField label="Status" {...filterProps(filter, (name) => onFilter(filterNamed(name), match))}>
          {filterNames.map((name) => (
            <option key={name} value={name}>
              {filters[name].label} ({tally[name]})
            </option>
          ))}
        </SelectField>
        {position.requires.length > 0 && (
          <SelectField
            label="Krav"
            blank="Alle"
            options={matches}
            {...filterProps(match ?? '', (chosen) => onFilter(filter, chosen))}
          />
        )}
        <TextField
          label="Søg i ansøgninger"
          type="search"
          maxLength={maxLength.title}
          {...filterProps(typed, setTyped)}
        />
      </div>
      {match === 'mangler' && (
        <DeclineLacking production={production} position={position} found={found} onDeclined={refresh} />
      )}
      <output className="visually-hidden">{formatCount(shown.length, 'ansøger', 'ansøgere')} vises</output>
      <div aria-live="polite" className={styles.arrivals}>
        {newCount > 0 && (
          <Button onClick={showNewApplicants}>Vis {formatCount(newCount, 'ansøger', 'ansøgere')} mere</Button>
        )}
      </div>
      <div ref={cards} tabIndex={-1} className={styles.cards}>
        {shown.map((application, index) => (
          <ApplicantCard
            key={application._id}
            production={production}
            position={position}
            application={application}
            batch={batchAt(index)}
            onDeclineRest={onDeclineRest}
          />
        ))}
        {end}
        {length === 0 && (
          <EmptyState
            title="Ingen ansøgere passer."
            action={
              <Button variant="secondary" onClick={showAll}>
                Vis alle
              </Button>
            }
          />
        )}
      </div>
    </>
  );
}
