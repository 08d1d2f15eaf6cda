import { startConversationBody } from '@filmhold/contracts/messaging/inputs';
import * as pages from '@filmhold/contracts/messaging/pages';
import { findRole } from '@filmhold/contracts/production/roles';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import type { StartConversationDialogProps } from '@filmhold/web-kit/embedded-components.ts';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { AttemptStore } from '@filmhold/web-kit/send-write.ts';
import { useNavigate, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { keepOpening } from '../shared/message-draft.ts';

const schema = startConversationBody.pick({ initialMessage: true });

function suggestedMessage({
  applicantName,
  position,
  productionTitle,
}: Omit<StartConversationDialogProps, 'onClose'>): string {
  const role = findRole(position)?.label ?? position;
  return `Hej ${applicantName}\n\nTak for din ansøgning som ${role} på „${productionTitle}“. Jeg vil gerne høre mere.`;
}

export default function StartConversationDialog({ onClose, ...subject }: StartConversationDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const navigate = useNavigate();

  async function start({ initialMessage }: { initialMessage: string }, attempts: AttemptStore): Promise<void> {
    const started = await call('POST /api/conversations/create', {
      body: { ...subject, initialMessage },
      attempts,
    });
    if (started.conversationExists) keepOpening(started.conversationId, initialMessage);
    for (const queryKey of [sharedQueryKeys.conversations, sharedQueryKeys.ownProductions])
      void queryClient.invalidateQueries({ queryKey, refetchType: 'none' });
    await navigate(pages.conversation(started.conversationId));
  }

  return (
    <FormDialog
      title={`Skriv til ${subject.applicantName}`}
      submitLabel="Send besked"
      schema={schema}
      defaultValues={{ initialMessage: suggestedMessage(subject) }}
      draftKey={`opening:${subject.applicationId}`}
      submit={start}
      failureText={(error) => errorTextWithReason(error, 'Kunne ikke starte samtale...')}
      onClose={onClose}
    >
      {({ field }) => <TextArea label="Besked" rows={7} {...field('initialMessage')} />}
    </FormDialog>
  );
}
