// The body of a request, within limits of size and time. One that breaks a limit is not read any further.
import type { Request } from "express";
import readBody from "raw-body";
import type { Bytes } from "../../web/generated/exports.ts";
import { Refused } from "../refusal.ts";

const MOST_SECONDS = 8;
const MOST_JSON_BYTES = 4096;

export function bytesOf(request: Request, limit: number): Promise<Bytes> {
  return new Promise((resolve, reject) => {
    const late = new Refused(408, "slow", `The upload did not end within ${MOST_SECONDS} s.`);
    const timer = setTimeout(reject, 1000 * MOST_SECONDS, late);
    readBody(request, { limit, length: request.get("content-length") }, (error, body) => {
      clearTimeout(timer);
      if (!error) resolve(new Uint8Array(body));
      else if (error.status === 413)
        reject(new Refused(413, "large", `The upload is over the limit of ${limit / 1024} KB.`));
      else reject(new Refused(400, "cut", "The upload was cut short."));
    });
  });
}

export async function jsonOf(request: Request): Promise<unknown> {
  const text = new TextDecoder().decode(await bytesOf(request, MOST_JSON_BYTES));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused(400, "malformed", "The body is not JSON.");
  }
}
