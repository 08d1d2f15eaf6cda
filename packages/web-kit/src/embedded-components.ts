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
