// The shell provides this module to every remote. A shared package is not tree-shaken, so sharing these few names
// is far lighter than sharing the libraries. Release the shell before a remote that needs a new name.
export { keepPreviousData, useInfiniteQuery, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
export { Link, Navigate, NavLink, useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
export { loadComponent } from './load-component.ts';
