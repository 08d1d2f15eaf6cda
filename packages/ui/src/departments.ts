import { roles } from '@filmhold/contracts/production/roles';

export const departments = [...new Set(roles.map((role) => role.department))].map((name) => ({
  name,
  roles: roles.filter((role) => role.department === name),
}));
