import { type BookingMailChoice, bookingMailChoices, type MailChoice } from '@filmhold/contracts/mail/mail-choices';

export type Choice = MailChoice | BookingMailChoice;

export const isBookingChoice = (choice: Choice): choice is BookingMailChoice => choice in bookingMailChoices;

/** One user's choice about one kind of mail. Without one, the mail is wanted. */
export interface Subscription {
  _id: string;
  userId: string;
  choice: Choice;
  wanted: boolean;
  chosenAt?: Date;
  /**
   * The unsubscribe token. It never changes, so that the link in an old mail still works, and it can do nothing else.
   */
  token: string;
}

export function subscriptionId(userId: string, choice: Choice): string {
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
