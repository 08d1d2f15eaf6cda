// Mails and other teams' screens link to these pages, so a path that is here must keep working.
export const adminUsers = '/admin/brugere';
export const adminLog = '/admin/log';
export const security = '/profil/sikkerhed';
