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

/** A position can require these. The list is fixed, so that no posting can ask about age or gender. */
export const requirements = { drivingLicence: 'Kørekort', ownCar: 'Egen bil', ownKit: 'Eget udstyr' } as const;
export type Requirement = keyof typeof requirements;

/** The result reads like "kørekort, egen bil". */
export const describeRequirements = (ids: Requirement[]): string =>
  ids.map((id) => requirements[id].toLowerCase()).join(', ');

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
