// Files on their way to the page that reads them, which may not have been fetched yet.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go, visit } from "./visit.js";

const inbox = signal<{ page: string; files: File[] } | undefined>(undefined);

export function handOver(page: string, files: File[]): void {
  inbox.value = { page, files };
  if (visit.peek().lesson !== page) go({ lesson: page, params: {} });
}

/** Hears each delivery to `page` once. */
export function useInbox(page: string, take: (files: File[]) => void): void {
  const delivery = inbox.value;
  useEffect(() => {
    if (delivery?.page !== page) return;
    inbox.value = undefined;
    take(delivery.files);
  }, [delivery]);
}
