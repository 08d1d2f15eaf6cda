import { NextPage } from '@filmhold/ui/show-more.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Loading, Skeleton } from '@filmhold/ui/skeleton.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';
import { LoadFailure } from '../shared/load-failure.tsx';
import styles from './conversation-row.module.css';
import { ConversationRow } from './conversation-row.tsx';
import { useConversations } from './use-conversations.ts';

export function ConversationList({ selectedId, readerId }: { selectedId?: string; readerId?: string }): ReactNode {
  const list = useConversations();
  const { data: conversations, error, refetch } = list;
  if (!conversations) return error ? <LoadFailure of="samtaler" error={error} onRetry={refetch} /> : <ListSkeleton />;
  if (conversations.length === 0) {
    const browse = (
      <ButtonLink to="/produktioner" variant="secondary">
        Find produktioner
      </ButtonLink>
    );
    return (
      <EmptyState title="Ingen samtaler endnu" action={browse}>
        En samtale begynder, når en producent svarer på en ansøgning.
      </EmptyState>
    );
  }
  return (
    <>
      <ul aria-label="Samtaler" className={styles.rows}>
        {conversations.map((conversation) => (
          <li key={conversation._id}>
            <ConversationRow conversation={conversation} selectedId={selectedId} readerId={readerId} />
          </li>
        ))}
      </ul>
      <NextPage query={list}>Vis flere samtaler</NextPage>
    </>
  );
}

export function ListSkeleton(): ReactNode {
  return (
    <Loading label="Henter samtaler…">
      <Skeleton shape="block" />
      <Skeleton shape="block" />
      <Skeleton shape="block" />
    </Loading>
  );
}
