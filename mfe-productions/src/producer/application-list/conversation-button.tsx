import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Embedded } from '@filmhold/web-kit/embedded.tsx';
import { type ReactNode, useState } from 'react';
import { canBeWrittenTo, nameOf } from '../../model/staffing.ts';

interface Props {
  application: Application;
  production: Production;
  role: string;
  /** Set this on a card where other buttons matter more. */
  quiet?: boolean;
}

export function ConversationButton({ application, production, role, quiet }: Props): ReactNode {
  const { conversationExists, conversationId } = application;
  const subject = {
    applicationId: application._id,
    applicantId: application.userId,
    applicantName: nameOf(application),
    productionId: production.id,
    productionTitle: production.title,
    position: role,
  };
  const [writing, setWriting] = useState(false);
  const inbox = conversationId ? `/profil/beskeder?samtale=${conversationId}` : '/profil/beskeder';
  return (
    <>
      {conversationExists ? (
        <>
          <ButtonLink to={inbox} variant={quiet ? 'quiet' : 'secondary'} icon="message">
            Gå til samtalen
          </ButtonLink>
          {!quiet && <Badge tone="success">Samtale startet</Badge>}
        </>
      ) : (
        canBeWrittenTo(application) && (
          <Button variant={quiet ? 'quiet' : 'primary'} onClick={() => setWriting(true)} icon="message">
            Send besked
          </Button>
        )
      )}
      {writing && (
        <Embedded
          name="messages/StartConversationDialog"
          props={{ ...subject, onClose: () => setWriting(false) }}
          fallback={<Banner tone="error">Kunne ikke starte samtale... Genindlæs siden om lidt.</Banner>}
        />
      )}
    </>
  );
}
