// The second half of a double click must not press whatever the first half brought up.

let first: { control: Element; label: string } | undefined;

function guard(event: MouseEvent): void {
  const control = (event.target as Element).closest("button, a");
  const label = control?.textContent;
  // A longer burst is someone paging on, so only its second click is held back.
  if (event.detail !== 2) first = control && label ? { control, label } : undefined;
  else if (first && (control !== first.control || label !== first.label)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("click", guard, true);
