// Mails and other teams' screens link to these pages, so a path that is here must keep working.
export const conversation = (id: string): string => `/profil/beskeder?samtale=${id}`;
export const blocks = '/profil/blokeringer';
export const inbox = '/profil/beskeder';
