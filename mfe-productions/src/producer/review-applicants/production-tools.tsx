import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import type { ReactNode } from 'react';
import { Toolbar, ToolLink } from '../../components/toolbar.tsx';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';

export function ProductionTools({ production }: { production: Production }): ReactNode {
  return (
    <Toolbar>
      {!production.isAdminCreated && <ToolLink to={pages.crew(production.id)}>Holdet</ToolLink>}
      <ColleaguesButton production={production} />
      <ToolLink to={pages.editProduction(production.id)}>Rediger</ToolLink>
      <ToolLink to={pages.production(production.id)}>Se opslag</ToolLink>
    </Toolbar>
  );
}
