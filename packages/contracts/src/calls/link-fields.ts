import { isWebLink, linkProblem, visibleText } from '../fields.ts';
import { fileIdIn } from '../files.ts';
import { maxLength } from '../limits.ts';

const HAS_SCHEME = /^[a-z][a-z\d+-]*:/i;

const NOT_A_LINK = 'Linket ser ikke rigtigt ud. Skriv en webadresse, fx www.example.org/showreel.';

/** People leave out the scheme. */
const withScheme = (typed: string): string =>
  HAS_SCHEME.test(typed) || typed.startsWith('/') ? typed : `https://${typed}`;
const isResumeLink = (typed: string): boolean =>
  fileIdIn(typed, 'resume') !== undefined || isWebLink(withScheme(typed));

/** An upload's URL, a web link, or ''. */
export const resumeInput = visibleText(maxLength.link)
  .nullish()
  .transform((typed, context) => {
    const problem = typed && linkProblem(typed, isResumeLink, NOT_A_LINK);
    if (problem) context.addIssue(problem);
    return typed ? withScheme(typed) : '';
  });

export const webLinkInput = visibleText(maxLength.link, NOT_A_LINK).transform((typed, context) => {
  const problem = typed && linkProblem(typed, (link) => isWebLink(withScheme(link)), NOT_A_LINK);
  if (problem) context.addIssue(problem);
  return typed && withScheme(typed);
});
