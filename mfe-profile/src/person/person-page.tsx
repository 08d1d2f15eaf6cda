import type { PersonPage } from '@filmhold/contracts/production/calls/people';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Facts, OutboundLink } from '@filmhold/ui/facts.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Page } from '@filmhold/ui/page.tsx';
import { Portrait } from '@filmhold/ui/portrait.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { usePreloadedQuery } from '@filmhold/web-kit/preloaded-data.ts';
import { Link, useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { portraitSizes } from '../shared/portrait-sizes.ts';
import { Credits } from './credits.tsx';
import { PersonActions } from './person-actions.tsx';
import styles from './person.module.css';

export default function PersonRoute(): ReactNode {
  const { id = '' } = useParams();
  const { status } = useCurrentUser();
  const [outcome, showOutcome] = useOutcome();
  const query = usePreloadedQuery([PEOPLE_KEY, 'person', id], 'GET /api/people/:id', {
    params: { id },
  });
  const { data, error, isPending } = query;
  const missing = isRefusal(error, 404);
  const person = missing ? undefined : data?.person;
  const [mainRole] = person?.roles ?? [];
  usePageTitle(
    isPending ? undefined : [person?.name ?? 'Profil', mainRole && roleLabel(mainRole)].filter(Boolean).join(', '),
  );

  if (person) {
    const mayBeStale = query.isFetching && !query.isFetchedAfterMount;
    const reach = data?.unreachable ? 'unreachable' : mayBeStale ? 'unknown' : 'reachable';
    return (
      <Page>
        {outcome}
        <PersonView
          person={person}
          actions={<PersonActions key={id} person={person} reach={reach} onDone={showOutcome} />}
        />
      </Page>
    );
  }
  const others =
    status === 'visitor' ? (
      <LoginLink className={buttonClass()}>Log ind</LoginLink>
    ) : (
      <Link to={pages.people}>Se andre folk</Link>
    );
  return (
    <Page width="text">
      {!isPending && <h1 className="visually-hidden">Profil</h1>}
      {outcome}
      {missing ? (
        <EmptyState title="Profilen blev ikke fundet." action={others}>
          Den findes ikke, eller den er ikke synlig for dig.
        </EmptyState>
      ) : (
        <NotLoaded name="profilen" query={query} />
      )}
    </Page>
  );
}

const siteOf = (link: string): string => new URL(link).hostname.replace(/^www\./, '');

function PersonView({ person, actions }: { person: PersonPage; actions: ReactNode }): ReactNode {
  const { name, img, roles, town, regions, links, bio, kit, languages, drivingLicence, ownCar, trainee, credits } =
    person;
  const transport = [drivingLicence && 'Kørekort', ownCar && 'Egen bil'].filter(Boolean).join(' · ');
  return (
    <>
      <header className={styles.head}>
        <Portrait name={name} img={img} sizes={portraitSizes.page} eager />
        <div className={styles.titles}>
          <p className="eyebrow">{[...roles.map(roleLabel), trainee && 'Ny i faget'].filter(Boolean).join(' · ')}</p>
          <h1>{name}</h1>
          <Facts
            layout="lines"
            facts={{
              'Bor i': town,
              'Arbejder i': regions.join(', ') || 'Hele Danmark',
              Sprog: languages.join(', '),
              Transport: transport,
            }}
          />
          {links.length > 0 && (
            <ul className={styles.links}>
              {links.map((link) => (
                <li key={link}>
                  <OutboundLink href={link}>{siteOf(link)}</OutboundLink>
                </li>
              ))}
            </ul>
          )}
          <div className={styles.actions}>{actions}</div>
        </div>
      </header>
      <div className={styles.body}>
        {(bio ?? kit) && (
          <div className={styles.texts}>
            <TextPart title="Om mig" text={bio} />
            <TextPart title="Udstyr" text={kit} />
          </div>
        )}
        {credits.length > 0 && <Credits credits={credits} />}
      </div>
    </>
  );
}

function TextPart({ title, text }: { title: string; text: string | null }): ReactNode {
  return (
    text && (
      <section>
        <h2>{title}</h2>
        <UserText text={text} />
      </section>
    )
  );
}
