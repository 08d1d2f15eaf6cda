import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useProductionOffers } from '../../api/offers.ts';
import { NoticeList } from '../../components/notice-list.tsx';
import { describeStaffing } from '../../model/staffing.ts';
import { AddPersonButton } from '../add-person/add-person.tsx';
import { CrewTable } from './crew-table.tsx';
import styles from './crew.module.css';
import { Gaps } from './gaps.tsx';
import { NoticeDialog } from './notice-dialog.tsx';

export function ManagedCrew({ production, crew }: { production: Production; crew: CrewMember[] }): ReactNode {
  const arrival = (useLocation().state as { outcome?: string } | null)?.outcome;
  const [outcome, showOutcome] = useOutcome();
  const [writing, setWriting] = useState(false);
  const offers = useProductionOffers(production);
  const open = offers.data?.filter(({ status }) => status === 'open').length ?? 0;
  const asked = crew.filter(({ proposedTerms }) => proposedTerms).length;
  const scope = { production, onDone: showOutcome };
  return (
    <div className="loose-stack">
      <div className={styles.screenOnly}>
        {outcome || (arrival && <Banner tone="success">{arrival}</Banner>)}
        <Gaps {...scope} />
        <NoticeList production={production} crew={crew} />
        <div className="split">
          <p>
            <strong>{describeStaffing(production)}.</strong> {open > 0 && `${open} tilbud venter på svar. `}
            {asked > 0 && `${asked} mangler at svare på nye vilkår.`}
          </p>
          <Actions>
            {crew.length > 0 && <Button onClick={() => setWriting(true)}>Skriv til holdet</Button>}
            <AddPersonButton variant={crew.length > 0 ? 'secondary' : 'primary'} {...scope} />
          </Actions>
        </div>
        {offers.isError && !offers.data && (
          <ErrorState title="Kunne ikke hente tilbuddene." onRetry={() => void offers.refetch()} />
        )}
      </div>
      <CrewTable {...scope} crew={crew} offers={offers.data ?? []} />
      {writing && <NoticeDialog {...scope} onClose={() => setWriting(false)} />}
    </div>
  );
}
