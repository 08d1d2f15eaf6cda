import type { ProducerContactInfo, Production } from '@filmhold/contracts/production/replies/production';
import { Button } from '@filmhold/ui/button.tsx';
import { Facts, OutboundLink } from '@filmhold/ui/facts.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { type ReactNode, useState } from 'react';
import styles from '../../components/panel.module.css';

export function ProducerContact({ production }: { production: Production }): ReactNode {
  const [open, setOpen] = useState(false);
  const contact = production.producerContactInfo;

  return (
    <MembersOnly warning="Du skal være logget ind for at se kontaktinformation">
      <div className={styles.panel}>
        <p>Opslaget kommer udefra, så du søger direkte hos producenten.</p>
        <Button fit aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'Skjul kontaktinformation' : 'Vis kontaktinformation'}
        </Button>
        {open && contact && <ContactFacts contact={contact} />}
      </div>
    </MembersOnly>
  );
}

function ContactFacts({ contact }: { contact: ProducerContactInfo }): ReactNode {
  const { name, email, phone, company, originalLink, additional } = contact;
  return (
    <Facts
      facts={{
        Navn: name,
        Kontakt: <LinkedText text={email} />,
        Telefon: phone && <LinkedText text={phone} />,
        Firma: company,
        Kilde: originalLink && <OutboundLink href={originalLink}>Se det originale opslag</OutboundLink>,
        'Ekstra info': additional && <LinkedText text={additional} />,
      }}
    />
  );
}
