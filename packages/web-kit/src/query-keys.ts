// Query-cache keys that more than one front end reads or invalidates. A live update's kind is its key.
export const currentUser = ['current-user'] as const;
export const conversations = ['conversations'] as const;
export const ownProductions = ['own-productions'] as const;
export const ownApplications = ['own-applications'] as const;
/** Below the user's applications, since a hire changes its days. */
export const ownProfile = ['own-applications', 'crew-profile'] as const;
