export default function Teach() {
  return <main />;
}
