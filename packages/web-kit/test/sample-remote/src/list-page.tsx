import './list-page.css';
import { useCurrentUser } from '../../../src/current-user.ts';

export default function ListPage() {
  return <h1>The list, for a {useCurrentUser().status}</h1>;
}
