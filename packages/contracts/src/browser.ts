/** Query-cache keys that more than one front end reads or invalidates. */
export const sharedQueryKeys = {
  currentUser: ['current-user'],
  conversations: ['conversations'],
  ownProductions: ['own-productions'],
  ownApplications: ['own-applications'],
} as const;

/** The JSON block in which the shell hands the remotes a page's first data. */
export const FIRST_DATA_BLOCK_ID = 'filmhold-first-data';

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

/** The components that one remote offers to the others, as `remote/Component`, with their props. */
export interface EmbeddedComponents {
  'messages/StartConversationDialog': StartConversationDialogProps;
}
