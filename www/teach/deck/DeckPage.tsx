export default function DeckPage() {
  return <main />;
}
