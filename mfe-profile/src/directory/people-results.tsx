import type { PersonCard } from '@filmhold/contracts/production/calls/people';
import { describeCreditCount } from '@filmhold/contracts/production/labels';
import * as pageSize from '@filmhold/contracts/production/page-size';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { AvailabilityBadge } from '@filmhold/ui/availability-badge.tsx';
import { Badge } from '@filmhold/ui/badge.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Pagination } from '@filmhold/ui/pagination.tsx';
import { Portrait } from '@filmhold/ui/portrait.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginBanner } from '@filmhold/web-kit/login-banner.tsx';
import { usePreloadedQuery } from '@filmhold/web-kit/preloaded-data.ts';
import { Link, Navigate, useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef } from 'react';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { portraitSizes } from '../shared/portrait-sizes.ts';
import styles from './directory.module.css';
import { peoplePath, type PeopleSearch } from './people-search.ts';

const EAGER_PICTURES = 4;

export function PeopleResults({ search }: { search: PeopleSearch }): ReactNode {
  const navigate = useNavigate();
  const heading = useRef<HTMLHeadingElement>(null);
  const query = usePreloadedQuery([PEOPLE_KEY, 'list', search], 'GET /api/people', { query: search });
  const { data, error } = query;
  const page = Number(search.page || 1);
  const lastPage = Math.ceil((data?.total ?? 0) / pageSize.people);
  const pathTo = (wanted: number): string => peoplePath({ ...search, page: wanted > 1 ? String(wanted) : '' });

  function goToPage(wanted: number): void {
    heading.current?.focus({ preventScroll: true });
    void navigate(pathTo(wanted));
  }

  function list(): ReactNode {
    if (isRefusal(error, 401)) return <LoginBanner>Log ind for at se, hvem der er ledig.</LoginBanner>;
    if (!data && !isRefusal(error, 400)) return <NotLoaded name="folk" query={query} />;
    if (data && page > Math.max(lastPage, 1)) {
      // The reply that came with the document is a visitor's, and a member may have more pages.
      return query.isFetching ? <Loading label="Henter folk…" /> : <Navigate to={pathTo(lastPage)} replace />;
    }
    if (!data?.people.length) return <NoOne isNarrowed={peoplePath(search) !== pages.people} reason={error?.message} />;
    return (
      <>
        <ul className={styles.cards}>
          {data.people.map((person, index) => (
            <Card key={person.userId} person={person} eager={index < EAGER_PICTURES} />
          ))}
        </ul>
        <Pagination page={page} pages={lastPage} pathOf={pathTo} onPageChange={goToPage} />
      </>
    );
  }

  return (
    <>
      <h2 ref={heading} tabIndex={-1} aria-live="polite" className="eyebrow">
        {data ? `${data.total.toLocaleString('da-DK')} ${data.total === 1 ? 'person' : 'personer'}` : 'Resultater'}
      </h2>
      {list()}
    </>
  );
}

function NoOne({ isNarrowed, reason }: { isNarrowed: boolean; reason: string | undefined }): ReactNode {
  const { status } = useCurrentUser();
  const [to, label] = isNarrowed ? [pages.people, 'Vis alle'] : [pages.ownProfile, 'Bliv den første'];
  const action = (
    <ButtonLink to={to} variant="secondary">
      {label}
    </ButtonLink>
  );
  return (
    <EmptyState title="Ingen folk fundet." action={action}>
      {reason ??
        (status === 'visitor'
          ? 'Nogle profiler kan kun ses, når du er logget ind.'
          : isNarrowed && 'Prøv med færre filtre.')}
    </EmptyState>
  );
}

function Card({ person, eager }: { person: PersonCard; eager: boolean }): ReactNode {
  const { userId, name, img, roles, town, regions, trainee, confirmedCreditCount, availability } = person;
  return (
    <li>
      <Portrait name={name} img={img} sizes={portraitSizes.card} eager={eager} />
      <h3>
        <Link to={pages.person(userId)}>{name}</Link>
      </h3>
      <p>{roles.map(roleLabel).join(', ')}</p>
      <p className="muted">{town ?? (regions.join(', ') || 'Hele Danmark')}</p>
      {confirmedCreditCount > 0 && <p className="muted">{describeCreditCount(confirmedCreditCount)}</p>}
      <p className={styles.badges}>
        <AvailabilityBadge availability={availability} />
        {trainee && <Badge>Ny i faget</Badge>}
      </p>
    </li>
  );
}
