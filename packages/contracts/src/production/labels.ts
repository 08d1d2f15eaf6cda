/** The words of hiring: each id with the Danish label that pages and mails show. */
export const productionTypes = {
  spillefilm: 'Spillefilm',
  kortfilm: 'Kortfilm',
  dokumentar: 'Dokumentar',
  serie: 'Serie',
  reklame: 'Reklame',
  musikvideo: 'Musikvideo',
  studiefilm: 'Studenterfilm',
  andet: 'Andet',
} as const;
export type ProductionType = keyof typeof productionTypes;

export const applicationStatuses = {
  received: 'Modtaget',
  shortlisted: 'Favorit',
  hired: 'Hyret',
  declined: 'Afslag',
  withdrawn: 'Meldt fra',
} as const;
export type ApplicationStatus = keyof typeof applicationStatuses;

export const waitingStatuses: readonly ApplicationStatus[] = ['received', 'shortlisted'];

export const offerStatuses = {
  open: 'Venter på svar',
  accepted: 'Har sagt ja',
  declined: 'Har sagt nej',
  withdrawn: 'Trukket tilbage',
  expired: 'Udløbet',
  lost: 'Stillingen er besat eller lukket',
} as const;
export type OfferStatus = keyof typeof offerStatuses;

/** The words of profiles: each id with the Danish label that pages show. */
export const visibilities = {
  private: 'Kun dem, jeg søger hos',
  members: 'Alle, der er logget ind',
  public: 'Alle, også søgemaskiner',
} as const;
export type Visibility = keyof typeof visibilities;

export const availabilities = { free: 'Ledig', unknown: 'Måske ledig', busy: 'Optaget' } as const;
export type Availability = keyof typeof availabilities;

export const describeCreditCount = (count: number): string =>
  count === 1 ? '1 bekræftet credit' : `${count} bekræftede credits`;
