// Requests to the game's server.
import { serverAddress } from "./addresses.ts";

const PATIENCE_MS = 20_000;

export class ApiError extends Error {
  /** `status` is 0 if there was no answer. */
  constructor(
    readonly status: number,
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

export interface Call {
  method?: string;
  /** Bytes go as they are, and anything else as JSON. */
  body?: object;
  secret?: string;
}

export async function callServer(
  path: string,
  { body, method = body ? "POST" : "GET", secret }: Call = {},
): Promise<Response> {
  const response = await fetch(`${serverAddress()}api/${path}`, {
    method,
    body: body instanceof Uint8Array ? (body as BodyInit) : body && JSON.stringify(body),
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy or a portal may have answered in the server's place.
  const refusal = await response?.json().catch(() => null);
  throw response && refusal?.code
    ? new ApiError(response.status, refusal.code, refusal.error)
    : new ApiError(0, "unreachable");
}

export async function askServer<Answer>(path: string, call?: Call): Promise<Answer> {
  return (await callServer(path, call)).json().catch(() => Promise.reject(new ApiError(0, "unreachable")));
}
