import { callUrl } from '@filmhold/contracts/common/call-address';
import { peopleQuery, type PersonPage } from '@filmhold/contracts/production/calls/people';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { digest } from '@filmhold/service-kit/digest';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { findPeople, findVisibleProfile, loadWorks, personPageOf } from '../people/index.ts';
import { withExcerpt } from './page-text.ts';

export const peopleHead: Route<Deps, 'GET /api/pages/people'> = async (deps, { query: typed }) => {
  const { PUBLIC_URL } = deps.settings;
  const query = peopleQuery.safeParse(typed).data;
  const { role, location, q, trainee, drivingLicence, ownCar, page = 1 } = query ?? peopleQuery.parse({});
  const list = query && (await findPeople(deps, undefined, query));
  const filters = {
    role,
    location,
    q,
    trainee: trainee || undefined,
    drivingLicence: drivingLicence || undefined,
    ownCar: ownCar || undefined,
    page: page > 1 ? page : undefined,
  };
  const named = [role && roleLabel(role), location].filter(Boolean).join(', ');
  const path = callUrl(`GET ${pages.people}`, {}, filters);
  return {
    page: {
      title: named ? `Folk: ${named}` : 'Folk',
      description: 'Find filmfolk efter fag, region og ledige dage, med credits, som produktionerne har bekræftet.',
      canonical: PUBLIC_URL + path,
      indexable: list?.people.length ? !q : path === pages.people,
      sharePicture: PUBLIC_URL + callUrl('GET /api/pages/card.png'),
      firstData: list ? { [callUrl('GET /api/people', {}, filters)]: { success: true, ...list } } : {},
    },
  };
};

function describePerson({ roles, town, regions, bio }: PersonPage): string {
  const lead = `${roles.map(roleLabel).join(', ')} · ${town ?? (regions.join(', ') || 'Hele Danmark')}.`;
  return withExcerpt(lead, bio ?? '');
}

function personData(person: PersonPage, url: string): Record<string, unknown> {
  const { name, roles, bio, img, town, links, languages } = person;
  return {
    '@context': 'https://schema.org',
    '@type': 'Person',
    name,
    url,
    jobTitle: roles.map(roleLabel),
    description: bio ?? undefined,
    image: img ?? undefined,
    address: town ? { '@type': 'PostalAddress', addressLocality: town } : undefined,
    sameAs: links,
    knowsLanguage: languages,
  };
}

/** A profile that is not public is treated as missing. If a member may see it, their browser fetches it afterwards. */
export const personHead: Route<Deps, 'GET /api/pages/person/:id'> = async (deps, { params: { id } }) => {
  const profile = await findVisibleProfile(deps, undefined, id);
  if (!profile) return { page: null };
  const { PUBLIC_URL } = deps.settings;
  const person = personPageOf(deps, profile, await loadWorks(deps, id));
  const canonical = PUBLIC_URL + pages.person(id);
  const card = PUBLIC_URL + callUrl('GET /api/people/:id/card.png', { id }, { v: digest(person.name).slice(0, 8) });
  return {
    page: {
      title: `${person.name}, ${roleLabel(person.roles[0] ?? '')}`,
      description: describePerson(person),
      canonical,
      indexable: true,
      sharePicture: person.img ? `${person.img}?share=true` : card,
      mainImageId: profile.imageId ?? undefined,
      structuredData: personData(person, canonical),
      firstData: { [callUrl('GET /api/people/:id', { id })]: { success: true, person } },
    },
  };
};
