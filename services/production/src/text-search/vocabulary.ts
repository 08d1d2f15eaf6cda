import type { RoleId } from '@filmhold/contracts/production/roles';

// All of these lists are model-compiled. They are read when a search is parsed, so a new entry needs no migration.

/** English names of roles, beyond the synonyms in the list of roles. */
export const englishRoleNames: Partial<Record<RoleId, string[]>> = {
  producer: ['film producer'],
  produktionsleder: ['unit production manager'],
  produktionsassistent: ['set PA'],
  runner: ['driver'],
  instruktoer: ['film director'],
  instruktoerassistent: ['first assistant director', 'second assistant director', 'first AD', 'second AD'],
  indspilningsleder: ['unit manager'],
  manuskriptforfatter: ['scriptwriter', 'writer'],
  fotograf: ['director of photography', 'DP', 'photographer', 'cinematography', 'camera operator', 'cameraman'],
  'b-fotograf': [
    'AC',
    '1. AC',
    '2. AC',
    '2nd AC',
    'first AC',
    'camera assistant',
    'assistant camera',
    'clapper loader',
  ],
  dit: ['digital imaging technician'],
  stillfotograf: ['still photographer', 'stills photographer', 'photographer'],
  'av-assistent': ['AV', 'AV assistant', 'video assistant'],
  belysningsmester: ['chief lighting technician'],
  belyser: ['electrician', 'lighting technician', 'lighting assistant', 'best boy'],
  grip: ['dolly grip'],
  tonemester: ['production sound mixer', 'sound engineer', 'sound technician'],
  'b-tonemester': ['sound assistant', 'boom op'],
  lyddesigner: ['sound design', 'sound editor'],
  scenograf: ['set designer', 'art director'],
  rekvisitoer: ['prop master', 'props master', 'property master'],
  kostumier: ['costume designer', 'costumer', 'costume'],
  sminkoer: ['makeup', 'makeup designer', 'hair and makeup'],
  klipper: ['film editor', 'video editor'],
  colorist: ['colourist', 'color grader', 'colour grader'],
  'vfx-artist': ['VFX', 'visual effects artist'],
};

/** Crew lists shorten roles like this. They count only as a whole cell, since a text uses them as ordinary words. */
export const shortRoleNames: Partial<Record<RoleId, string[]>> = {
  produktionsleder: ['prod. leder'],
  produktionskoordinator: ['prod. koordinator'],
  produktionsassistent: ['prod. ass.', 'prod. assistent', 'produktionsass.'],
  instruktoer: ['instruktion'],
  instruktoerassistent: ['instr. ass.', 'instr. assistent', 'instruktørass.'],
  manuskriptforfatter: ['manus', 'manuskript'],
  caster: ['casting'],
  fotograf: ['foto', 'A-foto'],
  'b-fotograf': ['B-foto'],
  stillfotograf: ['still', 'stillfoto'],
  'b-tonemester': ['B-tone', 'boom'],
  lyddesigner: ['lyddesign'],
  scenograf: ['scenografi'],
  rekvisitoer: ['rekvisit', 'rekvisitter'],
  kostumier: ['kostume'],
  sminkoer: ['sminke'],
  klipper: ['klip'],
  colorist: ['grading'],
};

/** These abbreviations name roles. As ordinary search words, they would match Danish words or parts of them. */
export const abbreviations = new Set(['pa', 'pm', 'ad', 'dop', 'dp', 'ac', 'dit', 'av', 'mua']);

/** These abbreviations are also Danish words, so not even capitals in a text make them a role: "SEND DIT CV". */
export const danishHomographs = new Set(['ad', 'dit', 'av']);

/** A search need not match these words, which only join the others: "fotograf i odense". */
export const joiningWords = new Set('i på paa til og af for fra med om ved hos in at and of'.split(' '));

/** Other names of types, regions and towns. A search for one of them also finds the word that it stands under. */
export const otherNames: Record<string, string[]> = {
  spillefilm: ['feature', 'feature film'],
  kortfilm: ['short', 'short film'],
  dokumentar: ['documentary', 'documentaries', 'documentary film'],
  serie: ['series', 'TV series', 'TV show'],
  reklame: ['commercial', 'advert', 'advertisement', 'advertising'],
  musikvideo: ['music video'],
  studiefilm: ['student film', 'studenterfilm', 'elevfilm'],
  Hovedstaden: ['Capital Region', 'Greater Copenhagen'],
  Sjælland: ['Zealand'],
  Fyn: ['Funen'],
  Jylland: ['Jutland'],
  Nordjylland: ['North Jutland', 'Northern Jutland', 'North Denmark'],
  Midtjylland: ['Central Jutland', 'Mid Jutland', 'Central Denmark'],
  Sydjylland: ['South Jutland', 'Southern Jutland'],
  Syddanmark: ['South Denmark', 'Southern Denmark'],
  København: ['Copenhagen', 'Kbh', 'CPH'],
  Copenhagen: ['København'],
  Helsingør: ['Elsinore'],
  Grønland: ['Greenland'],
  Færøerne: ['Faroe Islands', 'Faroes'],
};
