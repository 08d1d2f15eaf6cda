import { Page, PageHeading } from '@filmhold/ui/page.tsx';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import type { ReactNode } from 'react';
import { Logins } from './logins.tsx';
import { SecondFactor } from './second-factor.tsx';
import styles from './security.module.css';

const TITLE = 'Login og sikkerhed';

export default function SecurityPage(): ReactNode {
  usePageTitle(TITLE);
  return (
    <Page>
      <PageHeading eyebrow="Din profil" title={TITLE} />
      <MembersOnly warning="Du skal være logget ind for at se dine login.">
        <div className={styles.parts}>
          <SecondFactor />
          <Logins />
        </div>
      </MembersOnly>
    </Page>
  );
}
