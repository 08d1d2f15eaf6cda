import { Tabs } from '@filmhold/ui/tabs.tsx';
import type { ReactNode } from 'react';
import { NavLink } from './shared.ts';

export interface PageTab {
  label: string;
  path: string;
}

/** Links to sibling pages, for a heading's `tabs`. The page that is open is marked. */
export function PageTabs({ label, tabs }: { label: string; tabs: PageTab[] }): ReactNode {
  return (
    <Tabs label={label}>
      {tabs.map((tab) => (
        <NavLink key={tab.path} to={tab.path} end>
          {tab.label}
        </NavLink>
      ))}
    </Tabs>
  );
}
