import { roleLabel } from '@filmhold/contracts/production/roles';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { findPhoneNumbers } from '@filmhold/ui/find-phone-numbers.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import { LinkField } from '../../components/link-field.tsx';

interface LinkProps {
  url: string;
  /** The text message is addressed to the first phone number in this. */
  contactinfo?: string;
  onClose: () => void;
}

interface Props extends LinkProps {
  warning: string;
  label: string;
  /** The text message says this before the link. */
  text: string;
}

/** Hands a private link to the manager, who sends it from their own phone. */
export function LinkDialog({ url, contactinfo = '', warning, label, text, onClose }: Props): ReactNode {
  const number = findPhoneNumbers(contactinfo)[0]?.url.replace('tel:', '') ?? '';
  return (
    <Dialog title="Send linket" onClose={onClose}>
      <p className="user-text">{warning}</p>
      <LinkField label={label} url={url}>
        <a href={`sms:${number}?&body=${encodeURIComponent(`${text} ${url}`)}`} className={buttonClass()}>
          <Icon name="message" />
          Send som sms
        </a>
      </LinkField>
    </Dialog>
  );
}

export function OfferLinkDialog({ role, ...link }: LinkProps & { role: string }): ReactNode {
  return (
    <LinkDialog
      {...link}
      warning="Alle med linket kan sige ja, også uden en profil, så send det kun til dem, du vil spørge."
      label="Link til tilbuddet"
      text={`Vil du med som ${roleLabel(role)}? Se dage og løn, og svar her:`}
    />
  );
}
