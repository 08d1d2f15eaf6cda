/** Where a production can take place: the choices of the create forms. */
export const regions = [
  'Hovedstaden',
  'Nordjylland',
  'Midtjylland',
  'Sydjylland',
  'Fyn',
  'Bornholm',
  'Sjælland',
] as const;
export type Region = (typeof regions)[number];

/** The choices of the search forms. */
export const regionFilters = ['Hovedstaden', 'Sjælland', 'Syddanmark', 'Fyn', 'Midtjylland', 'Nordjylland'] as const;
export type RegionFilter = Region | (typeof regionFilters)[number];

/** Joins the two lists, so that every region can be filtered for and no filter is always empty. */
export const regionsFoundBy: Record<RegionFilter, readonly Region[]> = {
  Hovedstaden: ['Hovedstaden', 'Bornholm'],
  Sjælland: ['Sjælland', 'Hovedstaden'],
  Syddanmark: ['Sydjylland', 'Fyn'],
  Fyn: ['Fyn'],
  Midtjylland: ['Midtjylland'],
  Nordjylland: ['Nordjylland'],
  Sydjylland: ['Sydjylland'],
  Bornholm: ['Bornholm'],
};

function findName<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  const wanted = typed.trim().normalize('NFC').toLowerCase();
  return names.find((name) => name.toLowerCase() === wanted);
}

export function findRegion(typed: string): Region | undefined {
  return findName(regions, typed);
}

export function findRegionFilter(typed: string): RegionFilter | undefined {
  return findName([...regionFilters, ...regions], typed);
}
