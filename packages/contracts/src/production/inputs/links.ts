import type * as z from 'zod';
import { visibleText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { unwrapped } from '../../common/pasted.ts';
import { fileIdIn } from '../../upload/files.ts';

// The URL parser also takes `example,org` for a host, and a phone number for an IP address.
const DOMAIN = /^(?!www\.[^.]+$)(?:[\w-]+\.)+[a-z][a-z\d-]+$/;
const IP_ADDRESS = /^\d+(?:\.\d+){3}$/;

export function isWebLink(link: string): boolean {
  const typedHost = /^https?:\/\/([^\s/?#@]+)(?:[/?#].*)?$/i.exec(link)?.[1];
  if (!typedHost || !URL.canParse(link)) return false;
  const { hostname } = new URL(link);
  return DOMAIN.test(hostname) || (IP_ADDRESS.test(hostname) && typedHost.startsWith(hostname));
}

const ONLY_THE_LINK = 'Skriv kun selve linket her, uden mellemrum. Anden tekst, fx en kode, skal stå i et andet felt.';
const SECOND_LINK = /^[^?#]*[,;<(](?:https?:\/\/|www\.)/i;

/** A link field takes one link and nothing else. */
export function linkProblem(typed: string, isLink: (link: string) => boolean, notALink: string): string | undefined {
  if (SECOND_LINK.test(typed)) return ONLY_THE_LINK;
  const words = typed.split(/\s+/);
  if (words.length === 1) return isLink(typed) ? undefined : notALink;
  return words.some((word) => /:\/\/.|\w\.\w{2}/.test(word)) ? ONLY_THE_LINK : notALink;
}

const NOT_A_LINK = 'Linket ser ikke rigtigt ud. Skriv en webadresse, fx www.example.org/showreel.';
const USER_NAME = 'Det ligner et brugernavn. Skriv hele linket til profilen, fx www.instagram.com/navn.';

const HAS_SCHEME = /^[a-z][a-z\d+-]*:/i;
const NUMBER_OR_FILE_NAME = /^[\d.]+$|^[^/]+\.(?:pdf|docx?|odt|rtf|pages|txt|jpe?g|png|heic|mp[34]|mov|wav|zip)$/i;

/** People leave out the scheme. */
const withScheme = (typed: string): string =>
  HAS_SCHEME.test(typed) || typed.startsWith('/') || NUMBER_OR_FILE_NAME.test(typed) ? typed : `https://${typed}`;

function linkFrom(typed: string, context: z.RefinementCtx, isLink: (link: string) => boolean): string {
  if (!typed) return '';
  const notALink = typed.startsWith('@') ? USER_NAME : NOT_A_LINK;
  const problem = linkProblem(typed, (link) => isLink(withScheme(link)), notALink);
  if (problem) context.addIssue(problem);
  return withScheme(typed);
}

export function linkText(notText?: string): z.ZodString {
  return visibleText(maxLength.link, notText).overwrite((typed) => unwrapped(typed) || typed);
}

const isResumeLink = (link: string): boolean => fileIdIn(link, 'resume') !== undefined || isWebLink(link);

/** A CV is given as an upload's URL or a web link, or is left empty. */
export const resumeInput = linkText()
  .nullish()
  .transform((typed, context) => linkFrom(typed ?? '', context, isResumeLink));

export const webLinkInput = linkText(NOT_A_LINK).transform((typed, context) => linkFrom(typed, context, isWebLink));
