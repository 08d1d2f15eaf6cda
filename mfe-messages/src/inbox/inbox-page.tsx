import { buttonClass } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Container, Page, PageHeading } from '@filmhold/ui/page.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { useDelayedAction } from '@filmhold/web-kit/use-delayed-action.ts';
import { type ReactNode, useState } from 'react';
import { Thread } from '../thread/thread.tsx';
import { ConversationList, ListSkeleton } from './conversation-list.tsx';
import styles from './inbox-page.module.css';

const WAIT_FOR_USER_MS = 2000;

export default function InboxPage(): ReactNode {
  usePageTitle('Beskeder');
  const { status, user } = useCurrentUser();
  const selectedId = useSearchParams()[0].get('samtale') || undefined;
  const [hasWaited, setHasWaited] = useState(false);
  useDelayedAction(() => setHasWaited(true), WAIT_FOR_USER_MS);

  if (status === 'visitor') return <ForVisitor />;
  const ready = status !== 'loading' || hasWaited;
  return (
    <Container className={classNames(styles.inbox, selectedId && styles.reading)}>
      <h1 className={styles.title}>Beskeder</h1>
      <div className={styles.list}>
        {ready ? <ConversationList selectedId={selectedId} readerId={user?.id} /> : <ListSkeleton />}
      </div>
      <div className={styles.pane} data-testid="message-view">
        {selectedId ? (
          ready && <Thread key={selectedId} id={selectedId} readerId={user?.id} />
        ) : (
          <EmptyState title="Vælg en samtale">Her skriver producenter og ansøgere sammen om en stilling.</EmptyState>
        )}
      </div>
    </Container>
  );
}

function ForVisitor(): ReactNode {
  return (
    <Page>
      <PageHeading title="Beskeder" />
      <EmptyState
        title="Du skal være logget ind for at se dine beskeder"
        action={<LoginLink className={buttonClass()}>Log ind</LoginLink>}
      />
    </Page>
  );
}
