import { roles } from '@filmhold/contracts/roles';

export const departments = [...new Set(roles.map((role) => role.department))].map((name) => ({
  name,
  roles: roles.filter((role) => role.department === name),
}));
