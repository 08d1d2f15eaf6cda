import type { BodyInput } from '@filmhold/contracts/calls';
import type { palettes } from '../pictures/palettes.ts';
import type { PersonName } from './people.ts';

type DemoProfile = BodyInput<'PUT /api/crew-profile'> & {
  portrait?: keyof typeof palettes;
  /** The days are counted from today. */
  busy?: number[];
};

/** These profiles are invented and model-written. */
export const profiles: Partial<Record<PersonName, DemoProfile>> = {
  jonas: {
    roles: ['fotograf', 'colorist'],
    town: 'Aarhus',
    regions: ['Midtjylland', 'Fyn'],
    bio: 'Jeg fotograferer kortfilm og dokumentar, helst med det lys, der er på stedet.',
    kit: 'Kamera med tre faste optikker, stativ og monitor.',
    languages: ['Dansk', 'Engelsk'],
    drivingLicence: true,
    ownCredits: [{ title: 'Lavvande', role: 'fotograf', year: 2024 }],
    portrait: 'golden',
    busy: [20, 21, 22],
  },
  amina: {
    roles: ['tonemester'],
    town: 'København',
    bio: 'Lyd på location, fra interview til actionscener.',
    kit: 'Optager med otte spor, boom og fire trådløse mikrofoner.',
    portrait: 'neon',
    busy: [],
  },
  mikkel: {
    roles: ['belysningsmester', 'grip'],
    town: 'Odense',
    kit: 'Varevogn med LED-lamper, flag og generator.',
    drivingLicence: true,
    ownCar: true,
    portrait: 'ember',
    busy: [2, 3, 4],
  },
  frida: { roles: ['klipper'], town: 'Aalborg', bio: 'Jeg klipper hjemmefra eller hos jer.', portrait: 'mist' },
  liv: { roles: ['fotograf', 'runner'], regions: ['Fyn'], bio: 'Nyuddannet og klar.', trainee: true, busy: [] },
  signe: { roles: ['producer'], town: 'Aarhus', portrait: 'dusk' },
  oskar: { roles: ['instruktoer'], town: 'Svendborg', visibility: 'members', portrait: 'moss' },
};
