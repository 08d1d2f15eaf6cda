import type { MailChoice } from '@filmhold/contracts/mail/mail-choices';

/** One user's choice about one kind of mail. Without one, the mail is wanted. */
export interface Subscription {
  _id: string;
  /** For a guest, this is the id of their address. */
  userId: string;
  isGuest?: true;
  /** A guest's subscription is forgotten at this time, unless they have made a choice. */
  expiresAt?: Date;
  choice: MailChoice;
  wanted: boolean;
  chosenAt?: Date;
  /** It orders the events that tell of the choice. Only the choice of `crewNotices` is told. */
  revision?: number;
  /**
   * The unsubscribe token. It never changes, so that the link in an old mail still works, and it can do nothing else.
   */
  token: string;
}

export function subscriptionId(userId: string, choice: MailChoice): string {
  return `${userId}:${choice}`;
}

/** A job alert's mail adds the ids of its alerts to the token. Someone who changes them stops only their own alerts. */
export function unsubscribeToken({ token }: Subscription, alertIds: string[] = []): string {
  return [token, ...alertIds].join('.');
}

export function parseUnsubscribeToken(given: string): { token: string; alertIds: string[] } {
  const [token = '', ...rest] = given.split('.');
  return { token, alertIds: rest };
}
