import { newId } from '../src/database/connect.ts';
import { signingKeys, TEST_CREDENTIAL } from '../src/testing/keys.ts';

/** The least that the echo service needs to run a command, in a database of its own. */
export const commandEnvironment = () => ({
  ...process.env,
  PUBLIC_URL: 'http://localhost',
  MONGODB_DATABASE: `test_${newId()}`,
  JWT_PUBLIC_KEYS: signingKeys.publicPem,
  PRODUCTION_CREDENTIAL: TEST_CREDENTIAL,
});
