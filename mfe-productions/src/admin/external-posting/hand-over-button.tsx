import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button, CancelButton } from '@filmhold/ui/button.tsx';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useExternalPostings } from '../../api/moderation.ts';
import { useRefreshProductions } from '../../api/productions.ts';
import { MessageToProducer } from './message-to-producer.tsx';

export function HandOverButton({ posting }: { posting: ProductionSummary }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Overdrag til producenten
      </Button>
      {isOpen && <HandOverDialog posting={posting} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Opening the dialog makes no link, because a new link ends the one that the producer may already have. */
function HandOverDialog({ posting, onClose }: { posting: ProductionSummary; onClose: () => void }): ReactNode {
  const { id, title } = posting;
  const refresh = useRefreshProductions();
  const linkExpiresAt = useExternalPostings({ productionId: id }).data?.productions[0]?.linkExpiresAt;
  const { mutate, data, isPending, error } = useMutation({
    mutationFn: () => call('POST /api/production/:id/takeover-link', { params: { id } }),
    onSettled: () => void refresh(),
  });
  return (
    <Dialog title="Overdrag opslaget" onClose={onClose}>
      {data ? (
        <MessageToProducer title={title} link={data} />
      ) : (
        <>
          <p className="user-text">
            Du får en besked med et link, som du selv sender til producenten. Den, der bruger linket, bliver ejer af „
            {title}“, og administratorerne kan ikke længere redigere det.
          </p>
          {linkExpiresAt && (
            <Banner tone="warning">
              Der er allerede et link, som virker til {formatDateAndTime(linkExpiresAt)}. Laver du et nyt, holder det
              gamle op med at virke.
            </Banner>
          )}
          <Actions>
            <Button busy={isPending} onClick={() => mutate()}>
              {linkExpiresAt ? 'Lav et nyt link' : 'Lav link'}
            </Button>
            <CancelButton onClick={onClose} />
          </Actions>
          {error && <Banner tone="error">{errorText(error, 'Kunne ikke lave linket. Prøv igen.')}</Banner>}
        </>
      )}
    </Dialog>
  );
}
