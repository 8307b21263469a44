// Workers, and a stand-in for them in a sandboxed frame that has no origin of its own, where none can be started.

/** What a worker's script does with each message. */
export type Answer<Request, Reply> = (
  request: Request,
  reply: (message: Reply, transfer?: Transferable[]) => void,
) => Promise<void>;

export interface Hand<Request, Reply> {
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(request: Request): void;
  terminate(): void;
}

/** A worker's script ends with this. It does nothing when the page has imported the script. */
export function serve<Request, Reply>(answer: Answer<Request, Reply>): void {
  if (typeof document === "undefined")
    self.onmessage = ({ data }) => answer(data, (reply, transfer) => self.postMessage(reply, { transfer }));
}

/** `script` imports the worker's own script. The stand-in runs that on the page, which stands still meanwhile. */
export function hire<Request, Reply>(
  start: () => Worker,
  script: () => Promise<{ answer: Answer<Request, Reply> }>,
): Hand<Request, Reply> {
  if (origin !== "null") return start();
  let ended = false;
  const reply = (data: Reply): void => {
    if (!ended) standIn.onmessage?.(new MessageEvent("message", { data }));
  };
  const standIn: Hand<Request, Reply> = {
    onmessage: null,
    onerror: null,
    postMessage(request): void {
      script().then(
        ({ answer }) => setTimeout(() => ended || answer(request, reply)),
        () => standIn.onerror?.(new ErrorEvent("error")),
      );
    },
    terminate(): void {
      ended = true;
    },
  };
  return standIn;
}
