import type { StartConversationDialogProps } from '@filmhold/contracts/browser';
import type { Application } from '@filmhold/contracts/calls/applications';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Embedded } from '@filmhold/web-kit/embedded.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';

interface Props {
  application: Application;
  subject: Omit<StartConversationDialogProps, 'onClose'>;
}

export function ConversationButton({ application: { conversationExists, conversationId }, subject }: Props): ReactNode {
  const [writing, setWriting] = useState(false);
  const inbox = conversationId ? `/profil/beskeder?samtale=${conversationId}` : '/profil/beskeder';
  return (
    <Actions>
      {conversationExists ? (
        <>
          <Link to={inbox} className={buttonClass({ variant: 'secondary' })}>
            <Icon name="message" />
            Gå til samtalen
          </Link>
          <Badge tone="success">Samtale startet</Badge>
        </>
      ) : (
        <Button onClick={() => setWriting(true)}>
          <Icon name="message" />
          Send besked
        </Button>
      )}
      {writing && (
        <Embedded
          name="messages/StartConversationDialog"
          props={{ ...subject, onClose: () => setWriting(false) }}
          fallback={<Notice tone="error">Kunne ikke starte samtale... Genindlæs siden om lidt.</Notice>}
        />
      )}
    </Actions>
  );
}
