/** The pages that mails and other teams' screens link to. A path that is here stays. */
export const pages = {
  production: (id: string): string => `/produktioner/${id}`,
  editProduction: (id: string): string => `/produktioner/${id}/rediger`,
  applicants: (id: string): string => `/produktioner/${id}/ansoegere`,
  invitation: (id: string): string => `/produktioner/${id}/invitation`,
  conversation: (id: string): string => `/profil/beskeder?samtale=${id}`,
  unsubscribe: (token: string): string => `/profil/afmeld?token=${token}`,
  ownProductions: '/profil/produktioner',
  ownApplications: '/profil/ansoegninger',
  alerts: '/profil/jobagenter',
  mailChoices: '/profil/mails',
  privacy: '/privatliv',
  terms: '/vilkaar',
  adminReports: '/admin',
  adminPostings: '/admin/opslag',
  adminUsers: '/admin/brugere',
  adminLog: '/admin/log',
} as const;
