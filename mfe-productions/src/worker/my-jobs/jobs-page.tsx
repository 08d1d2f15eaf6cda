import type { Day } from '@filmhold/contracts/common/days';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useOwnApplications } from '../../api/own-applications.ts';
import { Entries } from '../../components/entries.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { Section } from '../../components/section.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { hasPassed } from '../../model/has-passed.ts';
import { NothingYet } from '../nothing-yet.tsx';
import { CalendarLink } from './calendar-link.tsx';
import { type Job, JobEntry } from './job-entry.tsx';
import { OwnOffers } from './own-offers.tsx';

export default function JobsPage(): ReactNode {
  return (
    <MembersPage width="text" title="Mine job" warning="Du skal være logget ind for at se dine job.">
      <OwnOffers />
      <Jobs />
      <CalendarLink />
    </MembersPage>
  );
}

const daysOf = ({ terms, proposedTerms }: Job): Day[] => sortedDays([...terms.days, ...(proposedTerms?.days ?? [])]);

/** A job with no days is never known to be over. */
const isOver = (job: Job): boolean => !job.proposedTerms && hasPassed(daysOf(job).at(-1) ?? null);

/** Jobs that wait for an answer come first, then the others by their next day, and last those with no days. */
function orderOf(job: Job): string {
  return job.proposedTerms ? '' : (daysOf(job).find((day) => !hasPassed(day)) ?? '9999');
}

function Jobs(): ReactNode {
  const query = useOwnApplications();
  const [outcome, showOutcome] = useOutcome();
  const jobs = query.data?.filter((application): application is Job => application.terms !== undefined);
  const coming = jobs
    ?.filter((job) => !isOver(job))
    .toSorted((one, other) => orderOf(one).localeCompare(orderOf(other)));
  const past = jobs?.filter(isOver) ?? [];
  const empty = (
    <NothingYet title="Du har ingen job på vej.">
      Når du er hyret, står dage, løn og beskeder til holdet her.
    </NothingYet>
  );
  return (
    <>
      {outcome}
      <Entries name="dine job" query={query} items={coming} empty={empty}>
        {(job) => <JobEntry key={job._id} job={job} onDone={showOutcome} />}
      </Entries>
      {past.length > 0 && (
        <Section id="tidligere" title="Tidligere job">
          <Rows label="Tidligere job">
            {past.map(({ _id, productionId, productionTitle, positionLabel, terms }) => (
              <Row key={_id} name={productionTitle} badges={positionLabel}>
                <TermsFacts terms={terms} />
                <Link to={pages.crew(productionId)}>Hold og beskeder</Link>
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
