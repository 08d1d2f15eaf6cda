import { applicationStatuses } from '@filmhold/contracts/production/labels';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { Badge } from '@filmhold/ui/badge.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import type { ReactNode } from 'react';
import styles from './application-header.module.css';

const tones = { shortlisted: 'ink', hired: 'success', declined: 'outline', withdrawn: 'accent' } as const;

interface Props {
  application: Application;
  heading: ReactNode;
  formatDate: (instant: string) => string;
  className?: string;
  /** Further badges, which follow the status. */
  children?: ReactNode;
}

export function ApplicationHeader({ application, heading, formatDate, className, children }: Props): ReactNode {
  const { status, isNew, unreachable, blocked, updatedAt } = application;
  return (
    <header className={classNames('cluster', styles.header, className)}>
      {heading}
      {isNew && status === 'received' && <Badge tone="accent">Ny</Badge>}
      {/* An application that is only received gets no badge, so that the others stand out. */}
      {status !== 'received' && <Badge tone={tones[status]}>{applicationStatuses[status]}</Badge>}
      {children}
      {/* These badges never say why no message can be sent, which could reveal a block. */}
      {unreachable && <Badge>Kan ikke kontaktes eller hyres</Badge>}
      {blocked && !unreachable && <Badge>Kan ikke få beskeder fra dig</Badge>}
      <time dateTime={updatedAt}>{formatDate(updatedAt)}</time>
    </header>
  );
}
