// These are all of Unicode's mandatory line breaks. Word's soft one is `\v`, and its page break is `\f`.
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

export function linesOf(text: string): string[] {
  return text.split(LINE_BREAK);
}

export function withPlainLineBreaks(text: string): string {
  return linesOf(text).join('\n');
}

/** Use this where there is room for only one line, as in a cell, a mail's subject or a calendar's title. */
export function onOneLine(text: string, separator = ' '): string {
  return linesOf(text)
    .flatMap((line) => line.trim() || [])
    .join(separator);
}
