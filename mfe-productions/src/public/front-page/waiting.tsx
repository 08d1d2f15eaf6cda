import type { Reply } from '@filmhold/contracts/calls';
import { Container } from '@filmhold/ui/page.tsx';
import type { ReactNode } from 'react';
import { WaitingList } from '../../components/waiting-list.tsx';
import styles from './hero.module.css';

/** Takes the hero's place for a member who has something waiting, or else a job to come. */
export function Waiting({ items, nextJob }: Reply<'GET /api/waiting'>): ReactNode {
  const title = items.length > 0 ? 'Venter på dig' : 'Dit næste job';
  return (
    <Container className={styles.waiting}>
      <h1>{title}</h1>
      <WaitingList label={title} items={items.length === 0 && nextJob ? [nextJob] : items} />
    </Container>
  );
}
