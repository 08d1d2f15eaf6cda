import { formatDay } from '@filmhold/contracts/common/days';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import type { ReactNode } from 'react';
import { shootDays } from '../../model/summaries.ts';
import styles from './production-status.module.css';

/** Says where a production stands, when it shoots, and whose it is. */
export function ProductionStatus({
  production,
  children,
}: {
  production: Production;
  children?: ReactNode;
}): ReactNode {
  const { status, deadline, management, isAdminCreated } = production;
  const { user } = useCurrentUser();
  const ownerName = !isAdminCreated && management?.owner.userId !== user?.id && management?.owner.name;
  const days = shootDays(production, 'short');
  return (
    <span className={styles.status}>
      {status === 'open' ? <Badge tone="success">Åben</Badge> : <Badge tone="ink">Lukket</Badge>}
      {!production.listed && <Badge tone="ink">Ikke offentlig</Badge>}
      {days && <span>{days}</span>}
      {children}
      {deadline && status === 'open' && <span>Frist {formatDay(deadline, 'short')}</span>}
      {ownerName && <span>Delt af {ownerName}</span>}
    </span>
  );
}
