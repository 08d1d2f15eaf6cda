// The shell provides this module to every remote. A shared package is not tree-shaken, so sharing these few names
// is far lighter than sharing the libraries. The exports are a contract: only add, and release the shell first.
export {
  keepPreviousData,
  queryOptions,
  skipToken,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
export { Link, Navigate, NavLink, useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
export { loadComponent } from './load-component.ts';
