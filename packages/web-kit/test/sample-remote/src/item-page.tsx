export default function ItemPage() {
  return <h1>One item</h1>;
}
