import type { Production } from '@filmhold/contracts/calls/production-reply';
import { pages } from '@filmhold/contracts/pages';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { ColleaguesButton } from '../colleagues/colleagues-dialog.tsx';
import { Toolbar } from '../manage/toolbar.tsx';
import { CrewDialog } from './crew-dialog.tsx';

export function ProductionTools({ production }: { production: Production }): ReactNode {
  const [showsCrew, setShowsCrew] = useState(false);
  const quiet = buttonClass({ variant: 'quiet' });
  return (
    <Toolbar>
      <Button variant="quiet" onClick={() => setShowsCrew(true)}>
        Holdliste
      </Button>
      <ColleaguesButton production={production} />
      <Link to={pages.editProduction(production.id)} className={quiet}>
        Rediger
      </Link>
      <Link to={pages.production(production.id)} className={quiet}>
        Se opslag
      </Link>
      {showsCrew && <CrewDialog production={production} onClose={() => setShowsCrew(false)} />}
    </Toolbar>
  );
}
