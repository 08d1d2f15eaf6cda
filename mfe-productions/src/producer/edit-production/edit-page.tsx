import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { Link, useParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { NoProduction } from '../no-production.tsx';
import { ProductionStatus } from '../production-status.tsx';
import { EditForm } from './edit-form.tsx';

export default function EditPage(): ReactNode {
  const query = useFreshProduction(useParams().id ?? '');
  const production = query.data?.canManage ? query.data : undefined;
  return (
    <MembersPage
      eyebrow={production?.isAdminCreated ? 'Eksternt opslag' : 'Dit opslag'}
      title="Rediger produktion"
      lead={production && <ProductionStatus production={production} />}
      warning="Du skal være logget ind for at redigere en produktion."
    >
      {production ? (
        <Editing key={production.id} production={production} />
      ) : (
        <NoProduction name="produktionen" query={query} />
      )}
    </MembersPage>
  );
}

function Editing({ production }: { production: Production }): ReactNode {
  const [confirmation, setConfirmation] = useState<string>();
  if (confirmation) {
    return (
      <Confirmation>
        <p>{confirmation}</p>
        <Actions>
          <ButtonLink to={pages.production(production.id)}>Se opslaget</ButtonLink>
          {production.isAdminCreated ? (
            <Link to={pages.adminPostings}>Alle opslag</Link>
          ) : (
            <Link to={pages.applicants(production.id)}>Se ansøgerne</Link>
          )}
        </Actions>
      </Confirmation>
    );
  }
  return <EditForm production={production} onSaved={setConfirmation} />;
}
