const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 6v12M18 6l-8 6 8 6z",
  last: "M18 6v12M6 6l8 6-8 6z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  skip: "M4 16a8 8 0 0 1 15-3M20 7v6h-6M12 18v.1",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 .01 0",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  keys: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.1",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
};

export interface IconProps {
  icon: keyof typeof PATHS;
  label: string;
  onClick(): void;
  disabled?: boolean;
  primary?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, primary }: IconProps) {
  return (
    <button
      type="button"
      class={primary ? "icon primary" : "icon"}
      aria-label={label}
      title={label}
      // Not `disabled`, which would drop the keyboard's focus at the end of a run.
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
