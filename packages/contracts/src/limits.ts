const MEGABYTE = 1024 * 1024;

/** In characters (code points). */
export const maxLength = {
  title: 150,
  description: 10_000,
  positionDescription: 2000,
  message: 5000,
  contactInfo: 500,
  name: 100,
  password: 200,
  email: 254,
  link: 2000,
  search: 200,
  reason: 2000,
} as const;

export const maxBytes = { json: 512 * 1024, image: 25 * MEGABYTE, resume: 20 * MEGABYTE } as const;
export const maxImagePixels = 110_000_000;

export const maxCount = { peoplePerPosition: 999, alerts: 20, colleagues: 10 } as const;

export const pageSize = { default: 10, max: 50, messages: 100 } as const;
