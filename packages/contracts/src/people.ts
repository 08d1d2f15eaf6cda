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
