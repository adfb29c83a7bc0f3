// Every lesson's cells, so that any lesson's page can download and remove the work on all of them.
import type { APIRoute } from "astro";
import { lessons } from "../lessons";

export const GET: APIRoute = () => Response.json(lessons.map(({ notebook }) => notebook));
