/** The gateway sets these on every request that it passes on, whatever the client sent. */
export const gatewayHeaders = {
  requestId: 'x-request-id',
  clientAddress: 'x-filmhold-client',
  /** This header is present when there is a session cookie, but auth could not say whose it is. */
  sessionUnchecked: 'x-filmhold-session-unchecked',
} as const;

/** A cached reply may name, URI-encoded, the one tag in its service's `public-changes` that makes it stale. */
export const CHANGE_TAG_HEADER = 'x-filmhold-change-tag';
