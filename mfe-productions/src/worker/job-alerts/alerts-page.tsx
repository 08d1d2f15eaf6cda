import * as pages from '@filmhold/contracts/mail/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useAlerts, useMailChoices } from '../../api/job-alerts.ts';
import { Entries } from '../../components/entries.tsx';
import { JobsFrame } from '../jobs-frame.tsx';
import { AlertEntry } from './alert-entry.tsx';
import { UndoDelete } from './undo-delete.tsx';

export default function AlertsPage(): ReactNode {
  return (
    <JobsFrame tabTitle="Jobagenter" warning="Du skal være logget ind for at se dine jobagenter.">
      <Alerts />
    </JobsFrame>
  );
}

function Alerts(): ReactNode {
  const query = useAlerts();
  const choices = useMailChoices();
  const [outcome, showOutcome] = useOutcome();
  const search = <ButtonLink to={productionPages.productions}>Søg efter opslag</ButtonLink>;
  const empty = (
    <EmptyState title="Du har ingen jobagenter." action={search}>
      En jobagent sender dig de nye opslag, der passer til en søgning. Lav en søgning, og tryk på „Opret jobagent“.
    </EmptyState>
  );
  return (
    <>
      {outcome}
      {choices.data?.choices.jobAlerts === false && (
        <Banner tone="warning">
          Du får ingen mails fra dine jobagenter, for de er slået fra under{' '}
          <Link to={pages.mailChoices}>dine mails</Link>.
        </Banner>
      )}
      <Entries name="dine jobagenter" query={query} items={query.data} empty={empty}>
        {(alert) => (
          <AlertEntry
            key={alert._id}
            alert={alert}
            onDeleted={() =>
              showOutcome(<UndoDelete alert={alert} onRestored={() => showOutcome('Jobagenten er tilbage.')} />)
            }
          />
        )}
      </Entries>
      {Boolean(query.data?.length) && (
        <p className="side-text">
          Du kan sætte alle dine jobagenter på pause under <Link to={pages.mailChoices}>dine mails</Link>.
        </p>
      )}
    </>
  );
}
