/** A link to a page of the site. A `sealed` value is encrypted, and is decrypted only while the mail is being sent. */
export interface Link {
  path: string;
  query?: Record<string, string | { sealed: string } | undefined>;
}

/** An item in a list, such as a production: a title that links to its page, above a few facts. */
export interface Card {
  title: string;
  path: string;
  facts: string[];
}

export type Block = string | { quote: string } | Card;

/** What a mail says. Every string is plain text, so what a user typed can stand anywhere in it. */
export interface MailContent<Target = Link> {
  subject: string;
  heading: string;
  /** Paragraphs, users' texts set apart as quotes, and cards. */
  body: Block[];
  button?: { label: string } & Target;
  footnote?: string;
  /** Stands below the button, so that the button's link stays the first in the mail. */
  postscript?: Card;
  /** An iCalendar file to attach. */
  calendar?: string;
}
