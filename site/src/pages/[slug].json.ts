// Each assignment's checks, which the notebook's worker fetches.
import type { APIRoute, GetStaticPathsResult } from "astro";
import { lessons } from "../lessons";

export function getStaticPaths(): GetStaticPathsResult {
  return lessons.map(({ assignment }) => ({
    params: { slug: assignment.slug },
    props: { assignment },
  }));
}

export const GET: APIRoute = ({ props }) => Response.json(props.assignment);
