/** The crew roles. Five come from the product's specification; the rest and all synonyms are model-compiled. */
export const roles = [
  { id: 'producer', label: 'Producer', department: 'Produktion', synonyms: ['producent', 'filmproducer'] },
  {
    id: 'line-producer',
    label: 'Line producer',
    department: 'Produktion',
    synonyms: ['lineproducer', 'linjeproducer'],
  },
  {
    id: 'produktionsleder',
    label: 'Produktionsleder',
    department: 'Produktion',
    synonyms: ['production manager', 'PM'],
  },
  {
    id: 'produktionskoordinator',
    label: 'Produktionskoordinator',
    department: 'Produktion',
    synonyms: ['production coordinator', 'koordinator'],
  },
  {
    id: 'produktionsassistent',
    label: 'Produktionsassistent',
    department: 'Produktion',
    synonyms: ['PA', 'production assistant'],
  },
  { id: 'location-manager', label: 'Location manager', department: 'Produktion', synonyms: ['location scout'] },
  { id: 'runner', label: 'Runner', department: 'Produktion', synonyms: ['chauffør'] },
  {
    id: 'instruktoer',
    label: 'Instruktør',
    department: 'Instruktion og manus',
    synonyms: ['director', 'filminstruktør'],
  },
  {
    id: 'instruktoerassistent',
    label: 'Instruktørassistent',
    department: 'Instruktion og manus',
    synonyms: ['assistant director', 'AD', '1. AD', '2. AD', '1st AD', '2nd AD'],
  },
  {
    id: 'indspilningsleder',
    label: 'Indspilningsleder',
    department: 'Instruktion og manus',
    synonyms: ['floor manager', 'set manager'],
  },
  {
    id: 'scripter',
    label: 'Scripter',
    department: 'Instruktion og manus',
    synonyms: ['script supervisor', 'continuity'],
  },
  {
    id: 'manuskriptforfatter',
    label: 'Manuskriptforfatter',
    department: 'Instruktion og manus',
    synonyms: ['screenwriter', 'manusforfatter'],
  },
  { id: 'caster', label: 'Caster', department: 'Instruktion og manus', synonyms: ['casting director'] },
  {
    id: 'fotograf',
    label: 'Fotograf',
    department: 'Kamera',
    synonyms: ['DoP', 'A-fotograf', 'filmfotograf', 'cinematographer', 'kameramand'],
  },
  {
    id: 'b-fotograf',
    label: 'B-fotograf',
    department: 'Kamera',
    synonyms: ['1st AC', 'focus puller', 'kameraassistent'],
  },
  { id: 'dit', label: 'DIT', department: 'Kamera', synonyms: ['data wrangler'] },
  { id: 'stillfotograf', label: 'Stillfotograf', department: 'Kamera', synonyms: ['stills'] },
  { id: 'av-assistent', label: 'AV-assistent', department: 'Kamera', synonyms: ['video assist'] },
  { id: 'belysningsmester', label: 'Belysningsmester', department: 'Lys og grip', synonyms: ['gaffer', 'lysmester'] },
  { id: 'belyser', label: 'Belyser', department: 'Lys og grip', synonyms: ['spark', 'lysassistent'] },
  { id: 'grip', label: 'Grip', department: 'Lys og grip', synonyms: ['key grip'] },
  {
    id: 'tonemester',
    label: 'Tonemester',
    department: 'Lyd',
    synonyms: ['sound mixer', 'lydmand', 'lydtekniker', 'sound recordist'],
  },
  { id: 'b-tonemester', label: 'B-tonemester', department: 'Lyd', synonyms: ['boomer', 'boom operator'] },
  { id: 'lyddesigner', label: 'Lyddesigner', department: 'Lyd', synonyms: ['sound designer'] },
  { id: 'komponist', label: 'Komponist', department: 'Lyd', synonyms: ['composer'] },
  {
    id: 'scenograf',
    label: 'Scenograf',
    department: 'Scenografi, kostume og sminke',
    synonyms: ['production designer'],
  },
  { id: 'rekvisitoer', label: 'Rekvisitør', department: 'Scenografi, kostume og sminke', synonyms: ['props'] },
  {
    id: 'kostumier',
    label: 'Kostumier',
    department: 'Scenografi, kostume og sminke',
    synonyms: ['wardrobe', 'kostumedesigner'],
  },
  {
    id: 'sminkoer',
    label: 'Sminkør',
    department: 'Scenografi, kostume og sminke',
    synonyms: ['makeup artist', 'MUA', 'sminkøse'],
  },
  { id: 'klipper', label: 'Klipper', department: 'Postproduktion', synonyms: ['editor'] },
  { id: 'colorist', label: 'Colorist', department: 'Postproduktion', synonyms: ['grader'] },
  { id: 'vfx-artist', label: 'VFX-artist', department: 'Postproduktion', synonyms: ['visual effects', 'compositor'] },
] as const;

export type Role = (typeof roles)[number];
export type RoleId = Role['id'];

/** Finds a role by its id or label, in any letter case. */
export function findRole(idOrLabel: string): Role | undefined {
  const wanted = idOrLabel.trim().normalize('NFC').toLowerCase();
  return roles.find(({ id, label }) => id === wanted || label.toLowerCase() === wanted);
}

export function roleLabel(id: string): string {
  return findRole(id)?.label ?? id;
}
