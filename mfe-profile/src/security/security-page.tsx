import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { settingsFrame } from '@filmhold/web-kit/settings-frame.tsx';
import type { ReactNode } from 'react';
import { Logins } from './logins.tsx';
import { SecondFactor } from './second-factor.tsx';

export default function SecurityPage(): ReactNode {
  return (
    <MembersPage {...settingsFrame} tabTitle="Sikkerhed" warning="Du skal være logget ind for at se dine login.">
      <SecondFactor />
      <Logins />
    </MembersPage>
  );
}
