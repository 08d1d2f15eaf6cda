import * as authPages from '@filmhold/contracts/auth/pages';
import * as mailPages from '@filmhold/contracts/mail/pages';
import * as messagingPages from '@filmhold/contracts/messaging/pages';
import { PageTabs } from './page-tabs.tsx';

const tabs = [
  { label: 'Profil', path: '/profil/rediger' },
  { label: 'Mails', path: mailPages.mailChoices },
  { label: 'Sikkerhed', path: authPages.security },
  { label: 'Blokeringer', path: messagingPages.blocks },
];

/** The pages under "Rediger profil" belong to two remotes. Each gives these props to its `MembersPage` or `TitledPage`. */
export const settingsFrame = {
  title: 'Rediger profil',
  width: 'text',
  tabs: <PageTabs label="Rediger profil" tabs={tabs} />,
} as const;
