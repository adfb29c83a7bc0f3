// Serves the marking page to this computer alone, under an address that cannot be guessed.
import { userError } from "@gridbook/common";
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { SCRIPT, STYLE } from "../../generated/marking";
import { marksFileOf } from "../marks/folder";
import type { Share } from "../marks/shares";
import { lockMarksFile, markerName } from "./marker";
import { MarkingSession } from "./marking-session";
import type { MarkingApi } from "./protocol";
import { Run } from "./run";

export interface MarkOptions {
  as?: string;
  share?: Share;
  port?: number;
}

export interface MarkingServer {
  url: string;
  /** The marker's own file. */
  file: string;
  /** How many students are in the share. */
  count: number;
  hasRubric: boolean;
}

interface Reply {
  status: number;
  type: string;
  body: string;
}

const LOOPBACK = "127.0.0.1";
const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Marking</title><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css"><script defer src="page.js"></script></html>`;
const PAGE_FILES = new Map<string, Reply>([
  ["", { status: 200, type: "text/html", body: HTML }],
  ["page.js", { status: 200, type: "text/javascript", body: SCRIPT }],
  ["page.css", { status: 200, type: "text/css", body: STYLE }],
]);
const METHODS: (keyof MarkingApi)[] = ["overview", "work", "savedMarks", "similar", "change"];
const HEADERS = {
  // The frame that shows a student's page inherits this, and that page's styles are inline.
  "Content-Security-Policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
};

export async function serveMarking(out: string, options: MarkOptions): Promise<MarkingServer> {
  const run = new Run(out);
  const marker = markerName(out, options.as);
  const file = marksFileOf(out, marker);
  const checkLock = await lockMarksFile(file);
  const session = new MarkingSession(run, marker, options.share);
  const { students } = await session.overview();
  const secretPath = `/${randomBytes(16).toString("hex")}/`;

  async function replyTo(request: IncomingMessage): Promise<Reply> {
    const { url = "" } = request;
    if (!startsWithSecret(url, secretPath))
      return plainText(403, "Open the whole address that the mark command printed.");

    const name = url.slice(secretPath.length);
    const pageFile = PAGE_FILES.get(name);
    if (request.method === "GET" && pageFile) return pageFile;
    const method = METHODS.find((each) => each === name);
    if (request.method !== "POST" || !method) return plainText(404, "There is no such page.");

    const args = (await json(request)) as unknown[];
    if (method === "change") checkLock();
    const result: unknown = await Reflect.apply(session[method], session, args);
    return { status: 200, type: "application/json", body: JSON.stringify(result) };
  }

  const server = createServer(async (request, response) => {
    const reply = await replyTo(request).catch((error: Error) => plainText(400, error.message));
    const headers = { ...HEADERS, "Content-Type": `${reply.type}; charset=utf-8` };
    response.writeHead(reply.status, headers).end(reply.body);
  });
  const port = await listen(server, options.port);
  return {
    url: `http://${LOOPBACK}:${port}${secretPath}`,
    file,
    count: students.filter(({ isInShare }) => isInShare).length,
    hasRubric: run.rubric !== undefined,
  };
}

const plainText = (status: number, body: string): Reply => ({ status, type: "text/plain", body });

/** It takes the same time however much matches, so that the secret cannot be found bit by bit. */
function startsWithSecret(url: string, secret: string): boolean {
  const expected = Buffer.from(secret);
  const start = Buffer.from(url).subarray(0, expected.length);
  return start.length === expected.length && timingSafeEqual(start, expected);
}

/** Gives the port, which is any free one unless one is asked for. */
async function listen(server: Server, port = 0): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch {
    throw userError`Port ${port} cannot be used. Leave out --port, or give another.`;
  }
  return (server.address() as AddressInfo).port;
}
