// Serves the marking page to this computer alone, under an address that cannot be guessed.
import { userError } from "@gridbook/common";
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { hostname, userInfo } from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { SCRIPT, STYLE } from "../../generated/marking";
import { marksFileOf, marksFilesIn } from "../marks/files";
import { MarkingSession, type Share } from "./marking-session";
import { Run } from "./run";

export interface MarkOptions {
  as?: string;
  share?: Share;
  port?: number;
}

const LOOPBACK = "127.0.0.1";
const QUESTIONS = ["session", "work", "state", "offers", "change"];
const FILES: Record<string, [type: string, body: string]> = {
  "": [
    "text/html",
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marking</title><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css"><script defer src="page.js"></script></html>`,
  ],
  "page.js": ["text/javascript", SCRIPT],
  "page.css": ["text/css", STYLE],
};
const HEADERS = {
  "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

/** Two people may share a login's name, but hardly a computer's too. */
function markerOf(out: string, given?: string): string {
  const name =
    given?.replace(/\.csv$/i, "") ??
    `${userInfo().username}-${hostname().split(".")[0]}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u.test(name))
    throw userError`"${name}" cannot name a file. Give --as letters and digits, such as your login.`;
  // Some disks take "Ann" and "ann" for one file.
  const known = marksFilesIn(out).map((file) => path.parse(file).name);
  return (
    known.find((each) => each === name) ??
    known.find((each) => each.toLowerCase() === name.toLowerCase()) ??
    name
  );
}

export async function serveMarking(
  out: string,
  { as, share, port = 0 }: MarkOptions,
): Promise<{ url: string; file: string; count: number; hasRubric: boolean }> {
  const run = new Run(out);
  const marker = markerOf(out, as);
  const desk = new MarkingSession(run, marker, share);
  const count = desk.session().students.filter(({ isMine }) => isMine).length;
  const lead = Buffer.from(`/${randomBytes(16).toString("hex")}/`);

  async function answer(request: IncomingMessage): Promise<[number, string, string]> {
    const { url = "", method } = request;
    const start = Buffer.alloc(lead.length, url);
    if (url.length < lead.length || !timingSafeEqual(start, lead))
      return [403, "text/plain", "Open the whole address that the mark command printed."];
    const name = url.slice(lead.length);
    if (method === "GET" && Object.hasOwn(FILES, name)) return [200, ...FILES[name]];
    if (method !== "POST" || !QUESTIONS.includes(name))
      return [404, "text/plain", "There is no such page."];
    const result = await Reflect.apply(
      Reflect.get(desk, name),
      desk,
      (await json(request)) as unknown[],
    );
    return [200, "application/json", JSON.stringify(result)];
  }

  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request).catch(
      (error: Error) => [400, "text/plain", error.message] as const,
    );
    response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, LOOPBACK), "listening").catch(() => {
    throw userError`Port ${port} cannot be used. Leave out --port, or give another.`;
  });
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${lead}`;
  return { url, file: marksFileOf(out, marker), count, hasRubric: run.rubric !== undefined };
}
