import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';
import { Toolbar } from '../../components/toolbar.tsx';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';

export function ProductionTools({ production }: { production: Production }): ReactNode {
  return (
    <Toolbar>
      {!production.isAdminCreated && (
        <ButtonLink to={pages.crew(production.id)} variant="quiet">
          Holdet
        </ButtonLink>
      )}
      <ColleaguesButton production={production} />
      <ButtonLink to={pages.editProduction(production.id)} variant="quiet">
        Rediger
      </ButtonLink>
      <ButtonLink to={pages.production(production.id)} variant="quiet">
        Se opslag
      </ButtonLink>
    </Toolbar>
  );
}
