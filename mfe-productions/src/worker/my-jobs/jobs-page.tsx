import * as pages from '@filmhold/contracts/production/pages';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { isFirstFetch } from '@filmhold/web-kit/first-fetch.ts';
import { ProveAddress } from '@filmhold/web-kit/prove-address.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useOwnOffers } from '../../api/offers.ts';
import { useApplicationHistory } from '../../api/own-applications.ts';
import { JobsFrame } from '../jobs-frame.tsx';
import { NothingYet } from '../nothing-yet.tsx';
import { CalendarLink } from './calendar-link.tsx';
import { JobEntry } from './job-entry.tsx';
import styles from './jobs.module.css';
import { type Job, listJobs } from './list-jobs.ts';
import { RefusingOffers } from './refusing-offers.tsx';
import { RemovedEntry } from './removed-entry.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

export default function JobsPage(): ReactNode {
  return (
    <JobsFrame warning="Du skal være logget ind for at se dine job og ansøgninger.">
      <Jobs />
    </JobsFrame>
  );
}

function Jobs(): ReactNode {
  const history = useApplicationHistory();
  const offers = useOwnOffers();
  const { hash } = useLocation();
  const [outcome, showOutcome] = useOutcome();
  const [withdrawingId, setWithdrawingId] = useState<string>();
  // The list waits for both replies, so that an offer does not push the other entries down.
  if (isFirstFetch(history) || isFirstFetch(offers)) return <Loading label="Henter dine job…" />;

  const { applications = [], removed = [] } = history.data ?? {};
  const { current, over } = listJobs({ applications, removed, offers: offers.data?.offers ?? [] });
  // The application is looked up on each render, so that the dialog warns of a hire that comes while it is open.
  const withdrawing = applications.find(({ _id }) => _id === withdrawingId);
  const linked = applications.find(({ _id }) => hash === `#${pages.jobAnchor(_id)}`);
  const isLinkedOver = linked && !current.some(({ application }) => application === linked);
  const entryOf = (job: Job, isOver: boolean): ReactNode => (
    <JobEntry key={job.key} job={job} isOver={isOver} onAnswered={showOutcome} onWithdraw={setWithdrawingId} />
  );
  return (
    <div className={styles.list}>
      {outcome}
      <ProveAddress>Tilbud, der sendes til din email, står ikke her endnu.</ProveAddress>
      {!history.data && <NotLoaded name="dine job og ansøgninger" query={history} />}
      {!offers.data && offers.isError && <ErrorState title="Kunne ikke hente dine tilbud." onRetry={offers.refetch} />}
      {current.map((job) => entryOf(job, false))}
      {current.length === 0 && history.data && offers.data && (
        <NothingYet title="Du har ingen job på vej.">Her står dine ansøgninger, tilbud og job.</NothingYet>
      )}
      {offers.data?.refusesOffers && <RefusingOffers onDone={showOutcome} />}
      <div>
        {over.length > 0 && (
          <details className={styles.fold} open={isLinkedOver}>
            <summary>Afsluttet ({over.length})</summary>
            <div className={styles.list}>
              {over.map((entry) =>
                'removedAt' in entry ? (
                  <RemovedEntry key={entry.removedAt + entry.position} {...entry} />
                ) : (
                  entryOf(entry, true)
                ),
              )}
            </div>
          </details>
        )}
        <CalendarLink hasHire={applications.some(({ status }) => status === 'hired')} />
      </div>
      {withdrawing && (
        <WithdrawDialog
          application={withdrawing}
          onWithdrawn={showOutcome}
          onClose={() => setWithdrawingId(undefined)}
        />
      )}
    </div>
  );
}
