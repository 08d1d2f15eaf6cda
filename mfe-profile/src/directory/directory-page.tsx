import { describeDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { FilterBar } from '@filmhold/ui/filter-bar.tsx';
import { Link, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { PeopleForm } from './people-form.tsx';
import { PeopleResults } from './people-results.tsx';
import { freeDaysIn, readPeopleSearch, switches } from './people-search.ts';

export default function DirectoryPage(): ReactNode {
  const [params] = useSearchParams();
  const search = readPeopleSearch(params);
  const { role, location, q } = search;
  const switchedOn = switches.map(({ name, inUse }) => search[name] && inUse);
  const days = freeDaysIn(search);
  return (
    <TitledPage eyebrow="Holdet" title="Folk" actions={<Link to={pages.ownProfile}>Kom selv på listen</Link>}>
      <div className="loose-stack">
        <FilterBar inUse={[role && roleLabel(role), location, q && `„${q}“`, ...switchedOn, describeDays(days)]}>
          <PeopleForm key={params.toString()} search={search} />
        </FilterBar>
        <PeopleResults search={search} />
      </div>
    </TitledPage>
  );
}
