// The marking server, as the page calls it.
import type { MarkingApi } from "../protocol";

const STOPPED =
  "The mark command has stopped. Start it again, and open its new address. All that was saved before is safe.";

async function post<Result>(method: keyof MarkingApi, args: unknown[]): Promise<Result> {
  const request = { method: "POST", body: JSON.stringify(args) };
  const response = await fetch(method, request).catch(() => undefined);
  // A server that was started again on the same port has a new secret address.
  if (!response || response.status === 403) throw new Error(STOPPED);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const server: MarkingApi = {
  overview: () => post("overview", []),
  work: (id) => post("work", [id]),
  savedMarks: (id) => post("savedMarks", [id]),
  similar: (place, text) => post("similar", [place, text]),
  change: (id, change) => post("change", [id, change]),
};
