import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { settingsFrame } from '@filmhold/web-kit/settings-frame.tsx';
import { useMutation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

const queryKey = ['blocks'];

export default function BlocksPage(): ReactNode {
  return (
    <MembersPage
      {...settingsFrame}
      tabTitle="Blokeringer"
      warning="Du skal være logget ind for at se dine blokeringer."
    >
      <p className="muted">Du og de, du har blokeret, kan hverken skrive, søge eller sende tilbud til hinanden.</p>
      <Blocks />
    </MembersPage>
  );
}

function Blocks(): ReactNode {
  const queryClient = useQueryClient();
  const query = useQuery({ queryKey, queryFn: () => call('GET /api/blocks'), gcTime: 0 });
  const lift = useMutation({
    mutationFn: (userId: string) => call('DELETE /api/blocks/:userId', { params: { userId } }),
    onSettled: () =>
      Promise.all(
        [queryKey, sharedQueryKeys.conversations].map((key) => queryClient.invalidateQueries({ queryKey: key })),
      ),
  });
  if (!query.data) return <NotLoaded name="dine blokeringer" query={query} />;
  const { blocked } = query.data;
  const isStillBlocked = blocked.some(({ userId }) => userId === lift.variables);
  return (
    <>
      {(lift.isSuccess || lift.isError) && (
        <Banner key={lift.submittedAt} tone={isStillBlocked && lift.isError ? 'error' : 'success'} focus>
          {isStillBlocked && lift.isError ? 'Kunne ikke ophæve blokeringen. Prøv igen.' : 'Blokeringen er ophævet.'}
        </Banner>
      )}
      {blocked.length === 0 && <EmptyState title="Du har ikke blokeret nogen." />}
      {blocked.map(({ userId, name }) => (
        <div key={userId} className="split">
          <strong className="user-text">{name}</strong>
          <Button
            variant="secondary"
            aria-label={`Ophæv blokeringen af ${name}`}
            busy={lift.isPending && lift.variables === userId}
            onClick={() => lift.mutate(userId)}
          >
            Ophæv blokeringen
          </Button>
        </div>
      ))}
    </>
  );
}
