import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { hrefOf, lessons } from "./lessons";

/** Lists the lessons, which are not among Starlight's own pages. */
export const onRequest = defineRouteMiddleware(({ locals, url }) => {
  const pages = [
    ...lessons.map(({ assignment, href }) => ({ label: assignment.title, href })),
    { label: "Help", href: hrefOf("help") },
  ];
  locals.starlightRoute.sidebar = pages.map((page) => ({
    ...page,
    type: "link",
    isCurrent: page.href === url.pathname.replace(/\/?$/, "/"),
    badge: undefined,
    attrs: {},
  }));
});
