import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useProductionOffers } from '../../api/offers.ts';
import { NoticeList } from '../../components/notice-list.tsx';
import { describeStaffing } from '../../model/staffing.ts';
import { AddPersonButton } from '../add-person/add-person.tsx';
import { describeCost } from './cost-line.ts';
import { CrewPhone } from './crew-phone.tsx';
import { CrewTable } from './crew-table.tsx';
import styles from './crew.module.css';
import { Gaps } from './gaps.tsx';
import { NoticeDialog } from './notice-dialog.tsx';
import { ReaderTools } from './reader-tools.tsx';
import { type Need, StandInDialog } from './stand-in-dialog.tsx';

export function ManagedCrew({ production, crew }: { production: Production; crew: CrewMember[] }): ReactNode {
  const arrival = (useLocation().state as { outcome?: string } | null)?.outcome;
  const [outcome, showOutcome] = useOutcome();
  const [writing, setWriting] = useState(false);
  const [need, setNeed] = useState<Need>();
  const offers = useProductionOffers(production);
  const open = offers.data?.filter(({ status }) => status === 'open').length ?? 0;
  const asked = crew.filter(({ proposedTerms }) => proposedTerms).length;
  const scope = { production, onDone: showOutcome };
  const lacking = production.positions.find(({ role }) => role === need?.role);
  const cost = describeCost(crew);
  return (
    <div className="loose-stack">
      <div className={styles.screenOnly}>
        {outcome || (arrival && <Banner tone="success">{arrival}</Banner>)}
        <Gaps {...scope} crew={crew} onCover={setNeed} />
        <NoticeList
          production={production}
          crew={crew}
          toolsFor={(member, { _id }) => <ReaderTools {...scope} member={member} noticeId={_id} />}
        />
        <div className="split">
          <div>
            <p>
              <strong>{describeStaffing(production)}.</strong> {open > 0 && `${open} tilbud venter på svar. `}
              {asked > 0 && `${asked} mangler at svare på nye vilkår.`}
            </p>
            {cost && <p>{cost}</p>}
          </div>
          <Actions>
            {crew.length > 0 && <Button onClick={() => setWriting(true)}>Skriv til holdet</Button>}
            <AddPersonButton variant={crew.length > 0 ? 'secondary' : 'primary'} {...scope} />
          </Actions>
        </div>
        {offers.isError && !offers.data && (
          <ErrorState title="Kunne ikke hente tilbuddene." onRetry={() => void offers.refetch()} />
        )}
      </div>
      <CrewTable {...scope} crew={crew} offers={offers.data ?? []} onCover={setNeed} />
      {crew.length > 0 && <CrewPhone production={production} />}
      {need && lacking && (
        <StandInDialog {...scope} position={lacking} need={need} onClose={() => setNeed(undefined)} />
      )}
      {writing && <NoticeDialog {...scope} onClose={() => setWriting(false)} />}
    </div>
  );
}
