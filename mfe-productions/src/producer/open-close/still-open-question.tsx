import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { useOneClickChange } from '../../api/use-change.ts';
import { CloseDialog } from './close-dialog.tsx';

interface Props {
  production: Production;
  onDone: (confirmation: string) => void;
}

export function StillOpenQuestion({ production, onDone }: Props): ReactNode {
  const [closing, setClosing] = useState(false);
  const { id } = production;
  const { run, busy, failure } = useOneClickChange({
    failed: 'Kunne ikke gemme dit svar.',
    send: () => call('POST /api/production/:id/keep-open', { params: { id } }),
    onDone,
  });
  const closesAt = production.management?.closesUnlessConfirmedAt;
  return (
    <>
      {closesAt && (
        <Banner tone="warning">
          <p>
            <strong>Søger I stadig folk?</strong> Uden svar lukker opslaget {formatDate(closesAt)}.
          </p>
          <Actions>
            <Button busy={busy} onClick={run}>
              Ja, hold det åbent
            </Button>
            <Button variant="secondary" onClick={() => setClosing(true)}>
              Nej, luk det
            </Button>
          </Actions>
        </Banner>
      )}
      {failure && <Banner tone="error">{failure}</Banner>}
      {closing && <CloseDialog production={production} onDone={onDone} onClose={() => setClosing(false)} />}
    </>
  );
}
