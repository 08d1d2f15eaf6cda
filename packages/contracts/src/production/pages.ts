// Mails and other teams' screens link to these pages, so a path that is here must keep working.
export const production = (id: string): string => `/produktioner/${id}`;
export const position = (id: string, role: string): string => `/produktioner/${id}/stilling/${role}`;
export const editProduction = (id: string): string => `/produktioner/${id}/rediger`;
export const applicants = (id: string): string => `/produktioner/${id}/ansoegere`;
export const invitation = (id: string): string => `/produktioner/${id}/invitation`;
export const productions = '/produktioner';
export const ownProductions = '/profil/produktioner';
export const contacts = '/profil/folk';
export const alerts = '/profil/jobagenter';
export const adminReports = '/admin';
export const adminPostings = '/admin/opslag';
export const crew = (id: string): string => `/produktioner/${id}/hold`;
export const offer = (id: string): string => `/tilbud/${id}`;
export const guest = '/gaest';
export const jobs = '/profil/job';
export const jobAnchor = (applicationId: string): string => `job-${applicationId}`;
export const job = (applicationId: string): string => `${jobs}#${jobAnchor(applicationId)}`;
export const noticeAnchor = (id: string): string => `besked-${id}`;
export const notice = (productionId: string, id: string): string => `${crew(productionId)}#${noticeAnchor(id)}`;
export const people = '/folk';
export const person = (userId: string): string => `/folk/${userId}`;
export const ownProfile = '/profil/side';
export const ownCalendar = '/profil/kalender';
export const adminProfileReports = '/admin/profiler';
export const adminUsage = '/admin/brug';
/** The query parameter that names the position whose application form is open. */
export const applyParameter = 'soeg';
export const apply = (id: string, role: string): string => `/produktioner/${id}?${applyParameter}=${role}`;
