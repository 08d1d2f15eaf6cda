import * as pages from '@filmhold/contracts/messaging/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { AccountPage } from '../shared/account-page.tsx';
import { MailChoices } from './mail-choices.tsx';

export default function MailChoicesPage(): ReactNode {
  return (
    <AccountPage
      title="Mailvalg"
      lead="Vælg, hvad vi må skrive til dig om. Dit valg bliver gemt med det samme."
      clapperboard={{ line: 'Stille på settet.', scene: 'Mails' }}
      footer={
        <p>
          Svar på dine ansøgninger og mails om dine vilkår, din profil eller moderation får du altid. Du styrer hver
          enkelt søgning under <Link to={productionPages.alerts}>Jobagenter</Link>, og hvem der ikke må kontakte dig,
          under <Link to={pages.blocks}>Blokeringer</Link>.
        </p>
      }
    >
      <MembersOnly warning="Du skal være logget ind for at vælge dine mails.">
        <MailChoices />
      </MembersOnly>
    </AccountPage>
  );
}
