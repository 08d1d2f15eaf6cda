import * as pages from '@filmhold/contracts/production/pages';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import type { ReactNode } from 'react';
import { ActionLog } from './action-log.tsx';
import { account, type Target } from './log-entry.tsx';
import { SearchForm, useSearchText } from './search-form.tsx';

const posting: Target = { noun: 'Opslag', pathOf: pages.production };

/** Each service keeps its own log, so one that is down takes only its half of the page. */
export default function LogPage(): ReactNode {
  const q = useSearchText();
  return (
    <AdminPage title="Log" lead="Hvem der har gjort hvad, og hvorfor. Det nyeste står øverst.">
      <SearchForm label="Titel, navn eller id" />
      <div className="two-columns">
        <ActionLog title="Opslag og profilsider" source="GET /api/admin/production-log" target={posting} q={q} />
        <ActionLog title="Brugere" source="GET /api/admin/user-log" target={account} q={q} />
      </div>
    </AdminPage>
  );
}
