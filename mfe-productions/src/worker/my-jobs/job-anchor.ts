/** The element id of an application's entry in the list of jobs, which other pages link to. */
export const jobAnchor = (applicationId: string): string => `job-${applicationId}`;
