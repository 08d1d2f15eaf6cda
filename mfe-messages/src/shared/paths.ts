export const INBOX_PATH = '/profil/beskeder';
export const CONVERSATION_PARAMETER = 'samtale';

export const conversationPath = (id: string): string => `${INBOX_PATH}?${CONVERSATION_PARAMETER}=${id}`;
