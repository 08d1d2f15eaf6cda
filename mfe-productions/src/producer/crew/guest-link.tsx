import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ToolButton } from '../../components/toolbar.tsx';
import { LinkDialog } from '../dialogs/link-dialog.tsx';

/** Shows nothing for someone who has no link. */
export function GuestLinkButton({ production, member }: { production: Production; member: CrewMember }): ReactNode {
  const { _id: memberId, userId, name, contactinfo, detailsRemoved } = member;
  const params = { id: production.id, memberId };
  const link = useMutation({ mutationFn: () => call('GET /api/production/:id/crew/:memberId/link', { params }) });
  if (userId || detailsRemoved) return null;
  return (
    <>
      <ToolButton busy={link.isPending} onClick={() => link.mutate()}>
        Send link på sms
      </ToolButton>
      {link.error && <Banner tone="error">{errorTextWithReason(link.error, 'Kunne ikke hente linket.')}</Banner>}
      {link.data && (
        <LinkDialog
          url={link.data.url}
          contactinfo={contactinfo}
          warning={`Alle med linket kan se lønnen og jeres beskeder, så send det kun til ${name}.`}
          label="Gæstens link"
          text={`Her ser du dine dage og de seneste beskeder fra „${production.title}“:`}
          onClose={link.reset}
        />
      )}
    </>
  );
}
