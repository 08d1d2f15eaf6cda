// Mails and other teams' screens link to these pages, so a path that is here must keep working.
export const unsubscribe = (token: string): string => `/profil/afmeld?token=${token}`;
export const mailChoices = '/profil/mails';
