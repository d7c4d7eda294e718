export default function ResultsPage() {
  return <main />;
}
