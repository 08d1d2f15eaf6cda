import { pages } from '@filmhold/contracts/pages';
import { AdminPage } from '@filmhold/web-kit/admin-page.tsx';
import type { ReactNode } from 'react';
import { ActionLog } from './action-log.tsx';
import styles from './admin.module.css';

const userPath = (id: string): string => `${pages.adminUsers}?q=${id}`;

/** Each service keeps its own log, so one that is down takes only its half of the page. */
export default function LogPage(): ReactNode {
  return (
    <AdminPage title="Log" lead="Hvem der har gjort hvad, og hvorfor. Det nyeste står øverst.">
      <div className={styles.logs}>
        <ActionLog
          title="Opslag"
          source="GET /api/admin/production-log"
          targetLabel="Se opslaget"
          pathOf={pages.production}
        />
        <ActionLog title="Brugere" source="GET /api/admin/user-log" targetLabel="Se brugeren" pathOf={userPath} />
      </div>
    </AdminPage>
  );
}
