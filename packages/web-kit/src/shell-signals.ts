/** The JSON block in which the shell's server describes the site. Remotes read its `navigation` alone. */
export const SITE_BLOCK_ID = 'filmhold-site';

/** The JSON block in which the shell hands the remotes a page's preloaded data. */
export const PRELOADED_DATA_BLOCK_ID = 'filmhold-first-data';

/** On `window`, with a `detail` of 1 when a call begins to wait for an overloaded service, and -1 when it ends. */
export const WAITING_EVENT = 'filmhold:waiting';
