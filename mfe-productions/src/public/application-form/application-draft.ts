// A draft's base is the values that its form began with. Only what differs from them is the writer's, so those changes
// are laid over the form as it would begin today. A visitor's form knows no application, and its base is null.
import type { Application } from '@filmhold/contracts/production/replies/application';
import { APPLICATION_KEY, type StoredDraft } from '@filmhold/web-kit/draft-store.ts';
import { discardDraft } from '@filmhold/web-kit/drafts.ts';
import type { DraftOptions } from '@filmhold/web-kit/form-draft.ts';
import {
  applicationSchema,
  type ApplicationValues,
  blankApplication,
  type FormProps,
  inFields,
} from './form-values.ts';

type Written = Partial<Pick<ApplicationValues, 'message' | 'resume' | 'link' | 'contactinfo' | 'days'>>;

const draftKeyOf = ({ productionId, role }: FormProps): string => `${APPLICATION_KEY}${productionId}:${role}`;

/** The version is what the applicant has written. `updatedAt` would not do, since a decision changes that too. */
export const versionOf = (written: Written | undefined): string =>
  written ? JSON.stringify([written.message, written.contactinfo, written.days, inFields(written)]) : '';

function changesIn(values: ApplicationValues, base: Record<string, unknown>): Partial<ApplicationValues> {
  const changes = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name]),
  );
  return Object.fromEntries(changes);
}

/** Tells whether the sent application is this very draft, whose reply was lost. */
function hasArrived({ values, attempt }: StoredDraft<ApplicationValues>, sent: Application): boolean {
  const written = applicationSchema.safeParse(values).data;
  if (!attempt || !written) return false;
  if (!written.waitingFile) return versionOf(written) === versionOf(sent);
  const isSameFile = written.waitingFile.name === sent.resumeFile?.name;
  return isSameFile && versionOf({ ...written, resume: sent.resume }) === versionOf(sent);
}

export const visitorDraft = (props: FormProps): DraftOptions<ApplicationValues> => ({
  draftKey: draftKeyOf(props),
  draftBase: null,
  restoreDraft: ({ values }) => values,
});

/** If an application has been sent since the draft was begun, the form shows that, and only offers the draft. */
export function memberDraft(
  props: FormProps,
  start: ApplicationValues,
  sent: Application | undefined,
): DraftOptions<ApplicationValues> {
  const draftKey = draftKeyOf(props);
  return {
    draftKey,
    draftBase: start,
    restoreDraft(draft, isChosen) {
      const base = draft.base as Written | null;
      const isOutdated = sent && base && versionOf(base) !== versionOf(sent);
      if (isChosen || !isOutdated) return changesIn(draft.values, base ?? blankApplication(props));
      if (hasArrived(draft, sent)) discardDraft(draftKey);
      return undefined;
    },
  };
}
