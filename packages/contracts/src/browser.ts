// A module rather than an object, so that a new key changes only the builds that use it.
export * as sharedQueryKeys from './query-keys.ts';

/** The JSON block in which the shell's server describes the site. Remotes read its `navigation` alone. */
export const SITE_BLOCK_ID = 'filmhold-site';

/** The JSON block in which the shell hands the remotes a page's first data. */
export const FIRST_DATA_BLOCK_ID = 'filmhold-first-data';

/** On `window`, with a `detail` of 1 when a call begins to wait for an overloaded service, and -1 when it ends. */
export const WAITING_EVENT = 'filmhold:waiting';

/** Props of `messages/StartConversationDialog`, which is open for as long as it is mounted. */
export interface StartConversationDialogProps {
  applicationId: string;
  productionId: string;
  productionTitle: string;
  /** The role's id. */
  position: string;
  applicantId: string;
  applicantName: string;
  onClose: () => void;
}

/** Props of `productions/OfferToPersonDialog`, which is open for as long as it is mounted. */
export interface OfferToPersonDialogProps {
  person: { userId: string; name: string; roles: string[] };
  onDone: (confirmation: string) => void;
  onClose: () => void;
}

/** The components that one remote offers to the others, as `remote/Component`, with their props. */
export interface EmbeddedComponents {
  'messages/StartConversationDialog': StartConversationDialogProps;
  'productions/OfferToPersonDialog': OfferToPersonDialogProps;
}
