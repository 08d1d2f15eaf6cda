/** Set by the gateway on every request that it passes on, whatever the client sent. */
export const gatewayHeaders = {
  requestId: 'x-request-id',
  clientAddress: 'x-filmhold-client',
  /** Present when there is a session cookie, but auth could not say whose it is. */
  sessionUnchecked: 'x-filmhold-session-unchecked',
} as const;

/** On a cached reply: the one tag in the service's `public-changes` that makes it stale, URI-encoded. */
export const CHANGE_TAG_HEADER = 'x-filmhold-change-tag';
