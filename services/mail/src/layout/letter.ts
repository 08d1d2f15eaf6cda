/** A link to a page of the site. A sealed value is opened only while the mail is being sent. */
export interface Link {
  path: string;
  query?: Record<string, string | { sealed: string } | undefined>;
}

/** What a mail says. Every string is plain text, so what a user typed can stand anywhere in it. */
export interface Letter<Target = Link> {
  subject: string;
  heading: string;
  /** Paragraphs, and users' texts set apart as quotes. */
  body: (string | { quote: string })[];
  button?: { label: string } & Target;
  footnote?: string;
}

export type AddressedLetter = Letter<{ url: string }>;

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
export const TAGLINE = 'Her finder dansk film sit hold';
