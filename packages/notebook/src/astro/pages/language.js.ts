import type { APIRoute } from "astro";
import { languageWorker } from "../language-bundle";

export const GET: APIRoute = () =>
  new Response(languageWorker, { headers: { "Content-Type": "text/javascript" } });
