/** A name is one lowercase word, since it becomes part of settings, host names and database names. */
export const serviceNames = ['auth', 'production', 'messaging', 'upload', 'mail'] as const;
export type ServiceName = (typeof serviceNames)[number];
