import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Link, useParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useFreshProduction } from '../../api/fresh-production.ts';
import { ProductionPage } from '../production-page/production-page.tsx';
import { EditForm } from './edit-form.tsx';

export default function EditPage(): ReactNode {
  const query = useFreshProduction(useParams().id ?? '');
  const production = query.data;
  return (
    <ProductionPage
      production={production}
      tab="Opslag"
      title="Rediger produktion"
      name="produktionen"
      query={query}
      warning="Du skal være logget ind for at redigere en produktion."
    >
      {production && <Editing production={production} />}
    </ProductionPage>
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
          {production.isAdminCreated && <Link to={pages.adminPostings}>Alle opslag</Link>}
        </Actions>
      </Confirmation>
    );
  }
  return <EditForm production={production} onSaved={setConfirmation} />;
}
