import type { StoredDraft } from '@filmhold/web-kit/draft-store.ts';
import { type ApplicationValues, inFields } from './form-values.ts';
import type { InitialValues } from './initial-values.ts';

/** A draft as the member's form takes it. */
export function restoredValues(
  { values, base }: StoredDraft<ApplicationValues>,
  initial: InitialValues,
): ApplicationValues {
  const { resume, link } = inFields(values);
  if (values.byVisitor) {
    return {
      ...values,
      byVisitor: false,
      resume: values.waitingFile ? '' : initial.resume,
      link: link || initial.link,
      contactinfo: values.contactinfo.trim() || initial.contactinfo,
    };
  }
  // In a draft from 0.1.0, a blank CV may only mean that a file was refused.
  return base === undefined && !resume && !link ? { ...values, ...inFields(initial) } : { ...values, resume, link };
}
