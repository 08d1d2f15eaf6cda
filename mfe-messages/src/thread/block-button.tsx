import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import { Button } from '@filmhold/ui/button.tsx';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { conversationsKey } from '../shared/cache.ts';
import styles from './thread.module.css';

const block = {
  blocked: true,
  label: 'Bloker',
  title: (name: string): string => `Bloker ${name}?`,
  effect:
    'I kan ikke skrive til hinanden, hverken her eller i andre samtaler. De gamle beskeder bliver stående, og du kan ophæve blokeringen igen.',
  failed: 'Kunne ikke blokere.',
};

const unblock = {
  blocked: false,
  label: 'Ophæv blokeringen',
  title: (name: string): string => `Ophæv blokeringen af ${name}?`,
  effect: 'I kan skrive til hinanden igen, medmindre du selv er blokeret.',
  failed: 'Kunne ikke ophæve blokeringen.',
};

export function BlockButton({ conversation, name }: { conversation: Conversation; name: string }): ReactNode {
  const queryClient = useQueryClient();
  // Fixed while the dialog is open, so that a live update cannot turn "block" into "unblock".
  const [asked, setAsked] = useState<typeof block>();
  const change = useMutation({
    mutationFn: (blocked: boolean) =>
      call('PUT /api/conversations/:id/block', { params: { id: conversation._id }, body: { blocked } }),
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: conversationsKey });
      setAsked(undefined);
    },
  });
  const offered = conversation.blocked === 'by-you' ? unblock : block;

  function ask(): void {
    change.reset();
    setAsked(offered);
  }

  return (
    <>
      <Button variant="quiet" className={styles.block} onClick={ask}>
        {offered.label}
      </Button>
      {asked && (
        <ConfirmDialog
          title={asked.title(name)}
          confirmLabel={asked.label}
          busy={change.isPending}
          error={change.isError ? errorTextWithReason(change.error, asked.failed) : undefined}
          onConfirm={() => change.mutate(asked.blocked)}
          onClose={() => setAsked(undefined)}
        >
          {asked.effect}
        </ConfirmDialog>
      )}
    </>
  );
}
