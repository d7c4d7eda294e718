export default function HomeworkPage() {
  return <main />;
}
