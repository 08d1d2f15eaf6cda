import * as pages from '@filmhold/contracts/production/pages';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { settingsFrame } from '@filmhold/web-kit/settings-frame.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { MailChoices } from './mail-choices.tsx';

export default function MailChoicesPage(): ReactNode {
  return (
    <MembersPage {...settingsFrame} tabTitle="Mails" warning="Du skal være logget ind for at vælge dine mails.">
      <p className="muted">
        Dit valg bliver gemt med det samme. Svar på dine ansøgninger og mails om dine vilkår, din profil eller
        moderation får du altid. Du styrer hver enkelt søgning under <Link to={pages.alerts}>Jobagenter</Link>.
      </p>
      <MailChoices />
    </MembersPage>
  );
}
