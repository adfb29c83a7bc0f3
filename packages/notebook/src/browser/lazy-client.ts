// The grader as a page has it on arrival. Its client is fetched with the first question, which keeps
// the page's first scripts small.
import type { NotebookData } from "./cells";
import type { GraderClient } from "./client";
import { fetched } from "./notice";

export type Grader = Pick<GraderClient, "ask" | "stopGrading">;

export function lazyGrader(data: NotebookData): Grader {
  let client: GraderClient | undefined;
  async function ask(...question: unknown[]): Promise<unknown> {
    const { GraderClient } = await fetched(import("./client"));
    client ??= new GraderClient(data);
    return Reflect.apply(client.ask, client, question);
  }
  return { ask: ask as Grader["ask"], stopGrading: () => client?.stopGrading() };
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 30);
