// Brings the drafts that 0.1.0 and 0.2.0 stored in a browser into today's shape. A draft that has it is left alone.
import { fileIdIn } from '@filmhold/contracts/upload/files';
import {
  addDraft,
  currentOwner,
  PREFIX,
  type StoredDraft,
  VISITOR,
  withStorage,
} from '@filmhold/web-kit/draft-store.ts';

interface OldValues {
  resume?: string;
  link?: string;
  byVisitor?: boolean;
  positions?: object[];
}

type OldDraft = Omit<StoredDraft<OldValues>, 'owner'> & { owner?: string };

/** A link without a file stood in the field for the CV. */
function withLinkApart({ resume = '', link = '' }: OldValues): { resume: string; link: string } {
  return fileIdIn(resume, 'resume') ? { resume, link } : { resume: '', link: link || resume };
}

/** In 0.2.0, the base of an update was a list of what had been sent: the message, CV, contact info, days and link. */
function sentValuesIn(version: string): object {
  const [message, resume, contactinfo, ...rest] = JSON.parse(version) as (string | null)[];
  const link = rest.find((each) => each?.startsWith('http')) ?? '';
  const days = rest.filter((each) => each !== link);
  return {
    message,
    contactinfo,
    days: days.length > 0 ? days : null,
    ...withLinkApart({ resume: resume ?? '', link }),
  };
}

/**
 * Gives the draft a base of form values. Against blanks, the form prefills what the draft left blank, and against no
 * values it prefills nothing. With either, a form that finds a sent application starts from that, and offers the draft.
 */
function migrateApplication({ values: { byVisitor, ...typed }, base }: OldDraft): Partial<OldDraft> {
  const values = { ...typed, ...withLinkApart(typed) };
  if (typeof base === 'string' && base) return { values, base: sentValuesIn(base) };
  // In 0.1.0, a blank CV could mean that a file had been refused.
  const wantsPrefill = byVisitor ?? (base === undefined && !values.resume && !values.link);
  return { values, base: wantsPrefill ? { resume: '', link: '', contactinfo: '' } : {} };
}

/** Adds the fields that 0.2.0 brought. */
function migratePosting({ values }: OldDraft): Partial<OldDraft> {
  const positions = values.positions?.map((position) => ({ trainee: false, days: null, ...position }));
  const migrated = { shootDays: null, town: '', listed: true, ...values, ...(positions && { positions }) };
  return { values: migrated };
}

/** Against a blank base, the edit form fills in what the draft left blank and asks about every other difference. */
const BLANK_BASE = { values: { shootStart: '', shootEnd: '', positions: [] } };

function changesTo(key: string, draft: OldDraft): Partial<OldDraft> | undefined {
  const [form] = key.split(':');
  if (form === 'apply' && typeof draft.base !== 'object') return migrateApplication(draft);
  if (draft.base !== undefined) return undefined;
  if (form === 'edit') return { ...migratePosting(draft), base: BLANK_BASE };
  return (form === 'production' || form === 'external-production') && !('town' in draft.values)
    ? migratePosting(draft)
    : undefined;
}

/** Call it once in a document, with the first user that the server names and before `switchDraftsTo`. */
export function migrateDrafts(user: string): void {
  // 0.1.0 stored no owner, so its drafts are the last user's. With none on record, only a running session may have them.
  const writer = currentOwner() || user;
  for (const item of withStorage(Object.keys) ?? []) {
    // 0.1.0 named no owner in an item's name, and 0.2.0 named none for the current user.
    const [, ownerPart, key] = new RegExp(`^${PREFIX}(@\\w*:)?([^@].*)`).exec(item) ?? [];
    if (!key) continue;
    withStorage((storage) => {
      const text = storage.getItem(item) ?? '';
      if (!ownerPart) storage.removeItem(item);
      const draft = JSON.parse(text) as OldDraft;
      const changes = changesTo(key, draft);
      // A visitor's wish for a job alert is the one draft of 0.1.0 that was meant to outlive a login.
      const isSafe = draft.owner !== undefined || writer !== VISITOR || key === 'alert';
      if (ownerPart && !changes) return;
      storage.removeItem(item);
      if (isSafe) addDraft(key, { owner: writer, ...draft, ...changes });
    });
  }
}
