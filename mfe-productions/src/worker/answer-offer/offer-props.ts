import type { Reply } from '@filmhold/contracts/calls';

export interface OfferProps extends Omit<Reply<'GET /api/offers/:id'>, 'success'> {
  token: string | null;
  /** The reader is about to say yes as a guest. */
  onGuestAnswer: () => void;
}
