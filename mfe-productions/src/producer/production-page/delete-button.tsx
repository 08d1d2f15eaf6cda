import type { Production } from '@filmhold/contracts/production/replies/production';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { type ReactNode, useState } from 'react';
import { orAlreadyGone } from '../../api/or-already-gone.ts';
import { useOneClickChange } from '../../api/use-change.ts';
import { ToolButton } from '../../components/toolbar.tsx';
import { countIn } from '../../model/staffing.ts';
import { applicationCount } from '../../model/wording.ts';

const FAILED = 'Kunne ikke slette produktionen...';

interface Props {
  production: Production;
  onDeleted: (confirmation: string) => void;
}

export function DeleteButton({ production, onDeleted }: Props): ReactNode {
  const { id, title, positions } = production;
  const [asking, setAsking] = useState(false);
  // This state is kept outside the dialog, because closing the dialog does not stop a deletion that has been sent.
  const { run, busy, error, reset } = useOneClickChange({
    failed: FAILED,
    send: () => orAlreadyGone(call('DELETE /api/production/:id', { params: { id } }), 'Produktionen er slettet.'),
    onDone(confirmation) {
      // The dialog closes first, because the page's banner cannot take the focus while the dialog is open.
      setAsking(false);
      onDeleted(confirmation);
    },
  });

  // The list is fetched again after any failure, so a production that was deleted after all takes this text with it.
  const failure = error ? errorTextWithReason(error, FAILED) : undefined;

  function close(): void {
    setAsking(false);
    if (failure) reset();
  }

  const applications = countIn(positions, 'alle');
  const notifiesApplicants = countIn(positions, 'modtaget', 'udvalgt', 'hyret') > 0;
  return (
    <>
      <ToolButton busy={busy} onClick={() => setAsking(true)}>
        {busy ? 'Sletter…' : 'Slet'}
      </ToolButton>
      {(asking || failure) && (
        <ConfirmDialog
          title={`Vil du slette „${title}“?`}
          confirmLabel="Slet produktionen"
          busy={busy}
          error={failure}
          onConfirm={() => {
            setAsking(true);
            run();
          }}
          onClose={close}
        >
          Opslaget {applications > 0 && `og ${applicationCount(applications)} `}forsvinder, og det kan ikke fortrydes.{' '}
          {notifiesApplicants && 'De, der venter på svar eller er hyret, får besked. '}Dine samtaler bliver, hvor de er.
          Det gør de credits, holdet har fået, også.
        </ConfirmDialog>
      )}
    </>
  );
}
