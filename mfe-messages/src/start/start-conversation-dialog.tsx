import { sharedQueryKeys, type StartConversationDialogProps } from '@filmhold/contracts/browser';
import { startConversationBody } from '@filmhold/contracts/calls/conversations';
import { findRole } from '@filmhold/contracts/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useNavigate, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { conversationPath } from '../shared/paths.ts';
import { keepUnsent } from '../shared/unsent.ts';

const schema = startConversationBody.pick({ initialMessage: true });

function opening({ applicantName, position, productionTitle }: Omit<StartConversationDialogProps, 'onClose'>): string {
  const role = findRole(position)?.label ?? position;
  return `Hej ${applicantName}\n\nTak for din ansøgning som ${role} på "${productionTitle}". Jeg vil gerne høre mere.`;
}

export default function StartConversationDialog({ onClose, ...subject }: StartConversationDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const { form, onSubmit, failure } = useSchemaForm({
    schema,
    defaultValues: { initialMessage: opening(subject) },
    draftKey: `opening:${subject.applicationId}`,
    async submit({ initialMessage }) {
      const started = await call('POST /api/conversations/create', { body: { ...subject, initialMessage } });
      if (started.conversationExists) keepUnsent(started.conversationId, { text: initialMessage, wasOpening: true });
      for (const queryKey of [sharedQueryKeys.conversations, sharedQueryKeys.ownProductions])
        void queryClient.invalidateQueries({ queryKey, refetchType: 'none' });
      await navigate(conversationPath(started.conversationId));
    },
    failureText: (error) => errorTextWithReason(error, 'Kunne ikke starte samtale...'),
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <Dialog title={`Skriv til ${subject.applicantName}`} onClose={onClose}>
      <Form onSubmit={onSubmit}>
        <TextArea label="Besked" rows={7} error={errors.initialMessage?.message} {...form.register('initialMessage')} />
        <Actions>
          <Button type="submit" busy={isSubmitting}>
            Send besked
          </Button>
          <Button variant="quiet" onClick={onClose}>
            Annuller
          </Button>
        </Actions>
        {failure && <Notice tone="error">{failure}</Notice>}
      </Form>
    </Dialog>
  );
}
