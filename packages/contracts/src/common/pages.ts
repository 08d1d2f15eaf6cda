// Mails and other teams' screens link to these pages, so a path that is here must keep working.
export const contact = '/kontakt';
export const privacy = '/privatliv';
export const terms = '/vilkaar';
