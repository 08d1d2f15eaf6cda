import * as pages from '@filmhold/contracts/production/pages';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import type { useOneClickChange } from '../../api/use-change.ts';
import { shootDays } from '../../model/summaries.ts';

interface Props {
  production: ProductionSummary;
  change: ReturnType<typeof useOneClickChange>;
}

/** Says which posting the link is for and what taking it over means, and holds the button that does it. */
export function TakeoverTerms({ production, change }: Props): ReactNode {
  const { id, positions, town, location, status } = production;
  const { user } = useCurrentUser();
  return (
    <>
      <Facts
        layout="lines"
        facts={{
          Stillinger: positions.map(({ label }) => label).join(', '),
          Sted: town ?? location,
          Optagelser: shootDays(production),
        }}
      />
      <p>
        Vi har delt <Link to={pages.production(id)}>dit opslag</Link> på Filmhold. Overtager du det, kan du selv rette,
        lukke og slette det. Din kontaktinformation fjernes fra opslaget, og folk søger i stedet her på Filmhold, hvor
        du læser ansøgningerne og hyrer.
      </p>
      {status === 'closed' && <Banner>Opslaget er lukket. Du kan genåbne det, når du har overtaget det.</Banner>}
      <MembersOnly warning="Log ind, eller opret en profil, for at overtage opslaget. Du kommer tilbage hertil bagefter.">
        {user?.admin && (
          <Banner tone="warning">Du er administrator. Brug kun linket selv, hvis produktionen er din egen.</Banner>
        )}
        <Actions>
          <Button busy={change.busy} onClick={change.run}>
            Overtag opslaget
          </Button>
        </Actions>
        <p className="small-print user-text">Opslaget kommer til at høre til din profil, {user?.email}.</p>
        {change.failure && <Banner tone="error">{change.failure}</Banner>}
      </MembersOnly>
    </>
  );
}
