// Each assignment's checks, which the notebook's worker fetches.
import type { APIRoute } from "astro";
import { lessonPaths } from "../lessons";

export const getStaticPaths = lessonPaths;

export const GET: APIRoute = ({ props }) => Response.json(props.lesson.assignment);
