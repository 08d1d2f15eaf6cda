import * as pages from '@filmhold/contracts/production/pages';
import { Banner, Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { ProveAddress } from '@filmhold/web-kit/prove-address.tsx';
import { Link, useParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { useOneClickChange } from '../../api/use-change.ts';
import { WrongProfile } from '../../components/wrong-profile.tsx';
import { NoProduction } from '../no-production.tsx';

export default function InvitationPage(): ReactNode {
  const { id = '' } = useParams();
  const title = useFreshProduction(id).data?.title;
  return (
    <MembersPage
      width="text"
      eyebrow="Invitation"
      title={title ?? 'Vær med til at sætte holdet'}
      lead="Som kollega kan du læse ansøgninger, hyre og redigere opslaget."
      tabTitle="Invitation"
      warning="Log ind, eller opret en profil, med den email, som invitationen blev sendt til."
    >
      <Invitation id={id} />
    </MembersPage>
  );
}

function Invitation({ id }: { id: string }): ReactNode {
  const { user } = useCurrentUser();
  const query = useFreshProduction(id);
  const { run, busy, failure } = useOneClickChange({
    failed: 'Kunne ikke tage imod invitationen.',
    send: () => call('POST /api/production/:id/managers/accept', { params: { id } }),
  });
  if (user?.unproven && !query.isPending && !query.data?.canManage)
    return <ProveAddress>Du kan ikke se invitationer endnu.</ProveAddress>;
  if (!query.data) return <NoProduction name="invitationen" query={query} />;
  const { canManage, invitedBy } = query.data;
  if (canManage) {
    return (
      <Confirmation>
        <p>Du har adgang til produktionen.</p>
        <ButtonLink to={pages.applicants(id)}>Se ansøgerne</ButtonLink>
      </Confirmation>
    );
  }
  if (!invitedBy) {
    return (
      <WrongProfile>
        Der er ingen invitation til {user?.email}. Den er trukket tilbage eller sendt til en anden email.
      </WrongProfile>
    );
  }
  return (
    <>
      <p className="user-text">{invitedBy} vil dele produktionen med dig.</p>
      <Actions>
        <Button busy={busy} onClick={run}>
          Tag imod invitationen
        </Button>
        <Link to={pages.production(id)}>Se opslaget først</Link>
      </Actions>
      {failure && <Banner tone="error">{failure}</Banner>}
    </>
  );
}
