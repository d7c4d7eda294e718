import { Encoder } from "modern-gif";

export type GifMessage =
  | { width: number; height: number }
  | { data: Uint8ClampedArray<ArrayBuffer>; delay: number }
  | "end";

let encoder: Encoder;

// Every message is answered, so the page never gets ahead of the encoder.
self.onmessage = async ({ data: message }: MessageEvent<GifMessage>) => {
  try {
    if (message === "end") return postMessage(await encoder.flush());
    if ("width" in message) encoder = new Encoder({ ...message, maxColors: 255 });
    else await encoder.encode(message);
    postMessage(undefined);
  } catch (error) {
    reportError(error);
  }
};
