import { remoteConfig } from '@filmhold/web-kit/build/remote-config.ts';

export default remoteConfig({
  name: 'messages',
  routes: [
    { path: '/profil/beskeder', page: './src/inbox/inbox-page.tsx' },
    { path: '/profil/blokeringer', page: './src/blocks/blocks-page.tsx' },
    { path: '/beskeder', page: './src/inbox/redirect-page.tsx' },
  ],
  components: { StartConversationDialog: './src/start/start-conversation-dialog.tsx' },
  menu: [
    {
      label: 'Beskeder',
      path: '/profil/beskeder',
      order: 10,
      badge: { field: 'unreadMessages', one: 'ulæst', many: 'ulæste' },
    },
  ],
  live: ['conversations'],
});
