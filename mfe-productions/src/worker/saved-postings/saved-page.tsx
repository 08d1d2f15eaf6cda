import { formatDay } from '@filmhold/contracts/common/days';
import type { SavedPosting } from '@filmhold/contracts/production/calls/saved-postings';
import * as pages from '@filmhold/contracts/production/pages';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useSavedPostings } from '../../api/saved-postings.ts';
import { Entries, Entry } from '../../components/entries.tsx';
import { shootDays } from '../../model/summaries.ts';
import { wordForDay } from '../../model/wording.ts';
import { JobsFrame } from '../jobs-frame.tsx';
import { NothingYet } from '../nothing-yet.tsx';
import { SaveButton } from './save-button.tsx';

export default function SavedPage(): ReactNode {
  return (
    <JobsFrame tabTitle="Gemte opslag" warning="Du skal være logget ind for at se dine gemte opslag.">
      <SavedPostings />
    </JobsFrame>
  );
}

function SavedPostings(): ReactNode {
  const query = useSavedPostings();
  const empty = (
    <NothingYet title="Du har ingen gemte opslag.">
      Tryk „Gem“ på et opslag, så finder du det her. Kun du kan se listen.
    </NothingYet>
  );
  return (
    <Entries name="dine gemte opslag" query={query} items={query.data?.postings} empty={empty}>
      {(posting) => <SavedEntry key={posting.id} posting={posting} />}
    </Entries>
  );
}

function describeDeadline({ deadline }: SavedPosting): string {
  if (!deadline) return 'Ingen frist';
  const soon = wordForDay(deadline);
  return formatDay(deadline) + (soon ? ` (${soon.toLowerCase()})` : '');
}

function SavedEntry({ posting }: { posting: SavedPosting }): ReactNode {
  const { id, title, status, place, openPositions } = posting;
  return (
    <Entry
      label={title}
      title={<Link to={pages.production(id)}>{title}</Link>}
      actions={<SaveButton id={id} title={title} variant="secondary" />}
    >
      <Facts
        layout="lines"
        facts={{
          Frist: status === 'open' ? <strong>{describeDeadline(posting)}</strong> : <Badge tone="ink">Lukket</Badge>,
          Søger: openPositions.join(', '),
          Optagelser: shootDays(posting, 'short'),
          Sted: place,
        }}
      />
    </Entry>
  );
}
