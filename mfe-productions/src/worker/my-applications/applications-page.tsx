import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { type ReactNode, useState } from 'react';
import { useApplicationHistory } from '../../api/own-applications.ts';
import { Entries } from '../../components/entries.tsx';
import { NothingYet } from '../nothing-yet.tsx';
import { ApplicationEntry } from './application-entry.tsx';
import { RemovedEntry } from './removed-entry.tsx';
import { WithdrawDialog } from './withdraw-dialog.tsx';

export default function ApplicationsPage(): ReactNode {
  return (
    <MembersPage
      title="Mine ansøgninger"
      lead="Du får svar på dem alle, både her og på mail."
      warning="Du skal være logget ind for at se dine ansøgninger."
    >
      <Applications />
    </MembersPage>
  );
}

function Applications(): ReactNode {
  const query = useApplicationHistory();
  const [outcome, showOutcome] = useOutcome();
  const [withdrawingId, setWithdrawingId] = useState<string>();
  // The application is looked up on each render, so that the dialog warns of a hire that comes while it is open.
  const withdrawing = query.data?.filter((entry) => '_id' in entry).find(({ _id }) => _id === withdrawingId);
  const empty = (
    <NothingYet title="Du har ingen ansøgninger.">Når du søger en stilling, kan du følge den her.</NothingYet>
  );
  return (
    <>
      {outcome}
      <Entries name="dine ansøgninger" query={query} items={query.data} empty={empty}>
        {(entry) =>
          '_id' in entry ? (
            <ApplicationEntry key={entry._id} application={entry} onWithdraw={() => setWithdrawingId(entry._id)} />
          ) : (
            <RemovedEntry key={entry.removedAt + entry.position} {...entry} />
          )
        }
      </Entries>
      {withdrawing && (
        <WithdrawDialog
          application={withdrawing}
          onWithdrawn={showOutcome}
          onClose={() => setWithdrawingId(undefined)}
        />
      )}
    </>
  );
}
