import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { type ReactNode, useState } from 'react';
import { SaveButton } from '../../worker/saved-postings/save-button.tsx';
import { share, type ShareResult } from './share.ts';

/** Shows buttons to share and save, and gives managers a link to the edit page. */
export function ProductionButtons({
  production: { id, title, status, canManage, listed },
}: {
  production: Production;
}): ReactNode {
  const [shared, setShared] = useState<ShareResult>();
  const url = (): string => location.origin + pages.production(id);
  return (
    <>
      <Actions>
        {canManage && (
          <ButtonLink to={pages.editProduction(id)} variant="secondary">
            Rediger opslag
          </ButtonLink>
        )}
        {listed && (
          <Button
            variant="secondary"
            onClick={() => void share({ title, url: url() }).then(setShared)}
            icon={shared === 'copied' ? 'check' : 'share'}
          >
            <span aria-live="polite">{shared === 'copied' ? 'Linket er kopieret' : 'Del opslag'}</span>
          </Button>
        )}
        {!canManage && status === 'open' && <SaveButton id={id} title={title} variant="secondary" />}
      </Actions>
      {shared === 'impossible' && <Banner>Kopiér linket herfra: {url()}</Banner>}
    </>
  );
}
