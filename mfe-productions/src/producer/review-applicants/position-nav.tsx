import type { Production } from '@filmhold/contracts/production/replies/production';
import { CountBadge } from '@filmhold/ui/badge.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useRef } from 'react';
import { gapsIn, type Position, positionState, tallyOf, waitingCount } from '../../model/staffing.ts';
import styles from './position-nav.module.css';

export function PositionNav({ production, current }: { production: Production; current: Position }): ReactNode {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the row scrolls sideways.
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]');
    nav.current?.scrollTo({ left: (link?.offsetLeft ?? 0) - 48 });
  }, [current.role]);

  return (
    <nav ref={nav} aria-label="Stillinger" className={styles.nav}>
      {production.positions.map((position) => (
        <Link key={position.role} to={`?stilling=${position.role}`} aria-current={position === current || undefined}>
          <strong>{position.label}</strong>
          <CountBadge count={tallyOf(position).nye} label="nye" />
          {gapsIn(production, position).length > 0 ? (
            <small className={styles.urgent}>Mangler en afløser</small>
          ) : (
            <small>
              {positionState(production, position)} · {waitingCount(position)} venter
            </small>
          )}
        </Link>
      ))}
    </nav>
  );
}
