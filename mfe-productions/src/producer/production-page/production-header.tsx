import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { CountBadge } from '@filmhold/ui/badge.tsx';
import { PageHeading } from '@filmhold/ui/page.tsx';
import { Tabs } from '@filmhold/ui/tabs.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { Link, useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { countIn } from '../../model/staffing.ts';
import { StillOpenQuestion } from '../open-close/still-open-question.tsx';
import { ProductionMenu } from './production-menu.tsx';
import { ProductionStatus } from './production-status.tsx';

const tabPaths = { Opslag: pages.production, Ansøgere: pages.applicants, Hold: pages.crew };

export interface HeaderProps {
  production: Production;
  tab: keyof typeof tabPaths;
  /** The page's own entries in the menu. */
  tools?: ReactNode;
}

/** Begins every page on which a production is managed. */
export default function ProductionHeader({ production, tab, tools }: HeaderProps): ReactNode {
  const { id, title, town, positions, isAdminCreated } = production;
  const [outcome, showOutcome] = useOutcome();
  const navigate = useNavigate();
  const leave = (left: string): void => void navigate(pages.ownProductions, { state: { left } });
  const tabs = (
    <Tabs label="Produktionen">
      {Object.entries(tabPaths).map(([label, pathOf]) => (
        <Link key={label} to={pathOf(id)} aria-current={label === tab ? 'page' : undefined}>
          {label}
          {label === 'Ansøgere' && label !== tab && <CountBadge count={countIn(positions, 'nye')} label="nye" />}
        </Link>
      ))}
    </Tabs>
  );
  return (
    <>
      <PageHeading
        title={title}
        lead={<ProductionStatus production={production}>{town && <span>{town}</span>}</ProductionStatus>}
        menu={
          <ProductionMenu production={production} onDone={showOutcome} onDeleted={leave}>
            {tools}
          </ProductionMenu>
        }
        tabs={!isAdminCreated && tabs}
      />
      {outcome}
      <StillOpenQuestion production={production} onDone={showOutcome} />
    </>
  );
}
