import './list-page.css';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';

export default function ListPage() {
  return <h1>The list, for a {useCurrentUser().status}</h1>;
}
