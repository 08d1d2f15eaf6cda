import type { Requirement } from './labels.ts';

/** How an application can stand to its position's requirements. The keys are the values of `?krav=` in the URL. */
export const matches = {
  opfylder: 'Opfyldt',
  mangler: 'Ikke opfyldt',
  'ikke-spurgt': 'Ikke spurgt',
} as const;
export type Match = keyof typeof matches;

/** An applicant has said yes to what is in `has`, and no to what is in `lacks`. They were not asked about the rest. */
export interface Answers {
  has?: Requirement[] | null;
  lacks?: Requirement[];
}

/** Sorts a position's requirements by what the applicant has answered to each. */
export function compareAnswers(
  requires: Requirement[],
  { has, lacks }: Answers,
): Record<'has' | 'lacks' | 'unasked', Requirement[]> {
  return {
    has: requires.filter((each) => has?.includes(each)),
    lacks: requires.filter((each) => lacks?.includes(each)),
    unasked: requires.filter((each) => !has?.includes(each) && !lacks?.includes(each)),
  };
}

/** Everyone meets the requirements of a position that has none. */
export function matchOf(requires: Requirement[], answers: Answers): Match {
  const { lacks, unasked } = compareAnswers(requires, answers);
  if (lacks.length > 0) return 'mangler';
  return unasked.length > 0 ? 'ikke-spurgt' : 'opfylder';
}
