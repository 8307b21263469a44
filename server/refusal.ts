/** A request that is not carried out. The message is for whoever made it. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Rejects with a 503 that names the service, if it fails or takes too long. */
export async function relyOn<T>(service: string, work: Promise<T>, ms = 5000): Promise<T> {
  const unavailable = (cause?: unknown): Refused =>
    Object.assign(new Refused(503, "busy", `The server cannot reach ${service}. Try again in a moment.`), { cause });
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(unavailable()), ms);
  });
  try {
    return await Promise.race([work, late]);
  } catch (error) {
    throw error instanceof Refused ? error : unavailable(error);
  } finally {
    clearTimeout(timer);
  }
}
