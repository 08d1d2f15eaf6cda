/** Everyone here is invented. */
export interface Person {
  fname: string;
  lname: string;
  email: string;
  trade: string;
}

function person(fname: string, lname: string, mailbox: string, trade: string): Person {
  return { fname, lname, email: `${mailbox}@example.org`, trade };
}

export const people = {
  signe: person('Signe', 'Vestermark', 'producer', 'Producer'),
  karim: person('Karim', 'Holmsted', 'karim', 'Producer'),
  birgitte: person('Birgitte', 'Ravnkær', 'birgitte', 'Produktionsleder'),
  oskar: person('Oskar', 'Lyngdal', 'oskar', 'Instruktør'),
  jonas: person('Jonas', 'Ellekær', 'fotograf', 'Fotograf'),
  amina: person('Amina', 'Søholt', 'amina', 'Tonemester'),
  frida: person('Frida', 'Åkjær', 'frida', 'Klipper'),
  mikkel: person('Mikkel', 'Tranbjerg', 'mikkel', 'Belysningsmester'),
  liv: person('Liv', 'Nørrelund', 'liv', 'Fotograf'),
} as const;

export type PersonName = keyof typeof people;

/** The admin posts the external postings, and features productions. */
export const ADMIN_EMAIL = 'redaktion@example.org';

export const logins = { Producer: 'signe', 'Film worker': 'jonas' } as const satisfies Record<string, PersonName>;
