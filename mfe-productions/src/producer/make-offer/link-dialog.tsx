import { roleLabel } from '@filmhold/contracts/production/roles';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import { LinkField } from '../../components/link-field.tsx';

export function LinkDialog({ url, role, onClose }: { url: string; role: string; onClose: () => void }): ReactNode {
  const text = encodeURIComponent(`Vil du med som ${roleLabel(role)}? Se dage og løn, og svar her: ${url}`);
  return (
    <Dialog title="Send linket" onClose={onClose}>
      <p>Alle med linket kan læse tilbuddet, så send det kun til den, det er til.</p>
      <LinkField label="Link til tilbuddet" url={url}>
        <a href={`sms:?&body=${text}`} className={buttonClass()}>
          <Icon name="message" />
          Send som sms
        </a>
      </LinkField>
    </Dialog>
  );
}
