import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Toolbar } from '../../components/toolbar.tsx';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';

export function ProductionTools({ production }: { production: Production }): ReactNode {
  const quiet = buttonClass({ variant: 'quiet' });
  return (
    <Toolbar>
      {!production.isAdminCreated && (
        <Link to={pages.crew(production.id)} className={quiet}>
          Holdet
        </Link>
      )}
      <ColleaguesButton production={production} />
      <Link to={pages.editProduction(production.id)} className={quiet}>
        Rediger
      </Link>
      <Link to={pages.production(production.id)} className={quiet}>
        Se opslag
      </Link>
    </Toolbar>
  );
}
