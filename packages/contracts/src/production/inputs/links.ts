import { visibleText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { fileIdIn } from '../../upload/files.ts';

export function isWebLink(link: string): boolean {
  if (!/^https?:\/\/[^\s/]+(?:\/.*)?$/i.test(link) || !URL.canParse(link)) return false;
  const { hostname, username } = new URL(link);
  return !username && /\.[^.]/.test(hostname);
}

const ONLY_THE_LINK = 'Skriv kun selve linket her, uden mellemrum. Anden tekst, fx en kode, skal stå i et andet felt.';

/** A link field takes one link and nothing else. */
export function linkProblem(typed: string, isLink: (link: string) => boolean, notALink: string): string | undefined {
  const words = typed.split(/\s+/);
  if (words.length === 1) return isLink(typed) ? undefined : notALink;
  return words.some((word) => /:\/\/.|\w\.\w{2}/.test(word)) ? ONLY_THE_LINK : notALink;
}

const HAS_SCHEME = /^[a-z][a-z\d+-]*:/i;

const NOT_A_LINK = 'Linket ser ikke rigtigt ud. Skriv en webadresse, fx www.example.org/showreel.';

/** People leave out the scheme. */
const withScheme = (typed: string): string =>
  HAS_SCHEME.test(typed) || typed.startsWith('/') ? typed : `https://${typed}`;
const isResumeLink = (typed: string): boolean =>
  fileIdIn(typed, 'resume') !== undefined || isWebLink(withScheme(typed));

/** A CV is given as an upload's URL or a web link, or is left empty. */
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
