import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import type { ReactNode } from 'react';
import { Logins } from './logins.tsx';
import { SecondFactor } from './second-factor.tsx';

export default function SecurityPage(): ReactNode {
  return (
    <MembersPage title="Login og sikkerhed" warning="Du skal være logget ind for at se dine login.">
      <div className="two-columns">
        <SecondFactor />
        <Logins />
      </div>
    </MembersPage>
  );
}
