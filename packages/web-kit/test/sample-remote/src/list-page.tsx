import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import './list-page.css';

export default function ListPage() {
  return <h1>The list, for a {useCurrentUser().status}</h1>;
}
