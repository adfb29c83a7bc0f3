import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { hrefOf, lessons } from "./lessons";

/** Lists the lessons, which are not among Starlight's own pages. */
export const onRequest = defineRouteMiddleware(({ locals, url }) => {
  const pages = [
    ...lessons.map(({ assignment, href, opens }) => ({ label: assignment.title, href, opens })),
    { label: "Help", href: hrefOf("help"), opens: undefined },
  ];
  locals.starlightRoute.sidebar = pages.map(({ opens, ...page }) => ({
    ...page,
    type: "link",
    isCurrent: page.href === url.pathname.replace(/\/?$/, "/"),
    badge: opens && { text: "not released", variant: "caution" },
    attrs: {},
  }));
});
