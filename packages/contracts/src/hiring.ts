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
  declined: 'Ikke valgt',
  withdrawn: 'Trukket tilbage',
} as const;
export type ApplicationStatus = keyof typeof applicationStatuses;

export const waitingStatuses: readonly ApplicationStatus[] = ['received', 'shortlisted'];

export function idsOf<Id extends string>(labels: Record<Id, string>): [Id, ...Id[]] {
  return Object.keys(labels) as [Id, ...Id[]];
}

export const offerStatuses = {
  open: 'Venter på svar',
  accepted: 'Har sagt ja',
  declined: 'Har sagt nej',
  withdrawn: 'Trukket tilbage',
  expired: 'Udløbet',
  lost: 'Stillingen er besat eller lukket',
} as const;
export type OfferStatus = keyof typeof offerStatuses;
