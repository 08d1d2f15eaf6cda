import type { Page } from '@playwright/test';
import type { User } from '../support/people.ts';

export const PATH = '/profil/beskeder';
export const LIST_CALL = '**/api/conversations?*';
export const THREAD_CALL = /\/api\/conversations\/[0-9a-f]{24}(\?.*)?$/;
export const POLL_MS = 30_000;

export const pathOf = (conversationId: string) => `${PATH}?samtale=${conversationId}`;
export const nameOf = ({ fname, lname }: User) => `${fname} ${lname}`;

export const rows = (page: Page) => page.getByRole('list', { name: 'Samtaler' }).getByRole('link');
export const messages = (page: Page) => page.getByRole('log').getByRole('listitem');
export const composeBox = (page: Page) => page.getByRole('textbox', { name: 'Besked' });
export const sendButton = (page: Page) => page.getByRole('button', { name: 'Send', exact: true });

export const write = (from: User, id: string, content: string) =>
  from.call('POST /api/conversations/:id/messages', { params: { id }, body: { content } });

export async function stored(reader: User, id: string) {
  const { conversation } = await reader.call('GET /api/conversations/:id', { params: { id }, query: { peek: 'true' } });
  return { unread: conversation.unreadCount, texts: conversation.messages.map(({ content }) => content) };
}
