export const productions = 10;
export const ownProductions = 20;
/** A brief reply holds at most this many applications. */
export const applications = 50;
export const waiting = 50;
export const notices = 50;
export const people = 24;
