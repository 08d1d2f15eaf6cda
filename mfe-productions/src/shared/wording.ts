// Text with no combining mark, emoji or CRLF has one character to a code unit. The first segmenter is slow to make.
const PLAIN = /^[\t\n -\u02ff\u2010-\u2027]*$/;

function startOfCharacter(text: string, position: number): number | undefined {
  if (text.length <= position) return undefined;
  if (PLAIN.test(text.slice(0, position + 1))) return position;
  let passed = 0;
  for (const { index } of new Intl.Segmenter('da').segment(text)) if (passed++ === position) return index;
  return undefined;
}

/** The first `length` characters as a reader counts them, so an emoji is never cut in two. */
export function excerpt(text: string, length: number): string {
  const end = startOfCharacter(text, length);
  return end === undefined ? text : `${text.slice(0, end).replace(/[\s.,]+$/, '')}…`;
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('da-DK')} ${count === 1 ? one : many}`;
}

export const applicationCount = (count: number): string => counted(count, 'ansøgning', 'ansøgninger');
