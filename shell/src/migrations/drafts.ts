// Brings the drafts that 0.1.0 and 0.2.0 stored in a browser into today's shape. A draft that has it is left alone.
import { fileIdIn } from '@filmhold/contracts/upload/files';
import {
  currentOwner,
  PREFIX,
  type StoredDraft,
  storeUnlessOutdated,
  VISITOR,
  withStorage,
} from '@filmhold/web-kit/draft-store.ts';

interface OldValues {
  resume?: string;
  link?: string;
  positions?: object[];
}

type OldDraft = Omit<StoredDraft<OldValues>, 'owner'> & { owner?: string };

/** In 0.1.0, a link stood in the field for the CV, and a blank CV could mean that a file had been refused. */
function migrateApplication({ values }: OldDraft): Partial<OldDraft> {
  const { resume = '', link = '' } = values;
  const fields = fileIdIn(resume, 'resume') ? { resume, link } : { resume: '', link: link || resume };
  const migrated = { ...values, ...fields, byVisitor: !resume && !link };
  // With this base, a form that finds a sent application starts from that, and offers the draft's message.
  return { values: migrated, base: '' };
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
  if (draft.base !== undefined) return undefined;
  if (form === 'apply') return migrateApplication(draft);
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
      if (isSafe && (changes || !ownerPart)) storeUnlessOutdated(key, { owner: writer, ...draft, ...changes });
    });
  }
}
