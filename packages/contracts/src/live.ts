/** The `data` of an event on `GET /api/events`. It says what changed, and the page then refetches. */
export interface LiveChange {
  changed: 'conversations' | 'own-applications' | 'own-productions';
  conversationId?: string;
  productionId?: string;
}
