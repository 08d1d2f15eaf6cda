/** Someone with a browser. */
export interface Visitor {
  clientAddress: string;
  cookie?: string;
}

export interface Member extends Visitor {
  email: string;
}

/** `id` is empty until the write that makes it has been acknowledged. */
interface Made {
  mark: string;
  id: string;
}

export interface Upload extends Made {
  kind: 'picture' | 'CV';
  owner: Member;
  bytes: Buffer;
  isAttached?: boolean;
}

export interface Posting extends Made {
  owner: Member;
  picture?: Upload;
  isDeleted?: boolean;
  notices?: number;
  invitation?: Invitation;
}

export interface Invitation extends Made {
  posting: Posting;
  colleague: Member;
  isAnswered?: boolean;
  hasJoined?: boolean;
}

export interface Application extends Made {
  posting: Posting;
  applicant: Member;
  cv?: Upload;
  answer?: 'conversation' | 'hired' | 'declined';
  /** The applicant was hired by accepting an offer. */
  wasOffered?: boolean;
  hasProposal?: boolean;
}

export interface Offer extends Made {
  posting: Posting;
  token?: string | null;
  isAnswered?: boolean;
}

export interface Guest extends Made {
  posting: Posting;
  email: string;
  isAbsent?: boolean;
}

export interface Conversation extends Made {
  application: Application;
}

export interface DueMail {
  /** Without this, a mail to any address matches. */
  to?: string;
  subject: RegExp;
  /** More than one such mail may be right. */
  mayRecur?: boolean;
  about?: Posting;
}

/** The world is what the site must hold, judging by the writes that it has acknowledged. */
export interface World {
  serial: number;
  members: Member[];
  admin?: Member;
  uploads: Upload[];
  postings: Posting[];
  applications: Application[];
  offers: Offer[];
  guests: Guest[];
  invitations: Invitation[];
  conversations: Conversation[];
  dueMails: DueMail[];
}

/** This member has a job alert that matches every posting. */
export const WATCHER = 'jobagent@example.org';

/** This text is in the name, address and application of everyone who deletes their account. */
export const LEAVER = 'afgaaet';

export function emptyWorld(): World {
  return {
    serial: 0,
    members: [],
    uploads: [],
    postings: [],
    applications: [],
    offers: [],
    guests: [],
    invitations: [],
    conversations: [],
    dueMails: [],
  };
}

export function newMark(world: World): string {
  return `nr${String(++world.serial).padStart(7, '0')}`;
}

/** Each visitor gets an address from the range that is reserved for benchmarks, and so has their own rate limits. */
export function newVisitor(world: World): Visitor {
  const serial = ++world.serial;
  return { clientAddress: `198.18.${(serial >> 8) % 256}.${serial % 256}` };
}

/** Whether the member has no part in the posting, and so may apply, take an offer or be invited. */
export function isOutsider({ applications }: World, posting: Posting, member: Member): boolean {
  if (member === posting.owner || member === posting.invitation?.colleague) return false;
  return !applications.some((each) => each.posting === posting && each.applicant === member);
}
