const characters = new Intl.Segmenter('da');

/** The first `length` characters as a reader counts them, so an emoji is never cut in two. */
export function excerpt(text: string, length: number): string {
  let taken = 0;
  for (const { index } of characters.segment(text)) {
    if (taken++ === length) return `${text.slice(0, index).replace(/[\s.,]+$/, '')}…`;
  }
  return text;
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('da-DK')} ${count === 1 ? one : many}`;
}

export const applicationCount = (count: number): string => counted(count, 'ansøgning', 'ansøgninger');
