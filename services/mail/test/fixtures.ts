import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect } from 'vitest';
import { newAddress, searchMail, type startMail } from './mail.ts';

type MailService = Awaited<ReturnType<typeof startMail>>;
export type Member = ReturnType<typeof newMember>;

export function newMember(admin = false) {
  const [email, lname] = [newAddress(), `Prøve${newId()}`];
  const identity = { ...newUser(), email, fname: 'Åse', lname, admin };
  const userId = identity.id;
  return {
    userId,
    email,
    identity,
    account: { userId, email, fname: 'Åse', lname, admin },
    person: { userId, name: `Åse ${lname}` },
  };
}

export function productionOf(...managers: Member[]) {
  const productionId = newId();
  return {
    productionId,
    productionTitle: `Vinterlys ${productionId}`,
    managerIds: managers.map(({ userId }) => userId),
  };
}

export function applicationTo(production: ReturnType<typeof productionOf>, by = newMember(), role = 'fotograf') {
  return { ...production, applicationId: newId(), role, applicant: by.person };
}

export function matchFor({ userId }: Member, title = 'Vinterlys') {
  const positions = [{ label: 'Fotograf', pay: '3.500 kr. pr. dag' }];
  const production = { productionId: newId(), title, location: 'Fyn', deadline: '2027-03-28', positions };
  return { userId, frequency: 'instant' as const, productions: [production], more: 0 };
}

export const atRevision = (revision: number) => ({ subject: { id: newId(), revision } });

export function helpersFor(mail: MailService) {
  const allSent = () => expect.poll(() => mail.deps.sendLog.countDocuments({ status: 'queued' })).toBe(0);
  return {
    /** Moving the clock during a send would expire its claim, and the mail would be sent twice. */
    travelWhenIdle: async (ms: number) => {
      await allSent();
      mail.travel(ms);
    },
    join: async (admin = false) => {
      const member = newMember(admin);
      await mail.deliver('user.verified', member.account);
      return member;
    },
    /** Waits until the queue is empty, so that a test can also check that a mail was not sent. Sorted by subject. */
    inboxOf: async ({ email }: { email: string }) => {
      await allSent();
      return (await searchMail(`to:"${email}"`)).toSorted((one, other) => one.Subject.localeCompare(other.Subject));
    },
  };
}
