// Fills in Starlight's sidebar, and its links to the previous and the next, from the order of the term.
import { defineRouteMiddleware, type StarlightRouteData } from "@astrojs/starlight/route-data";
import site from "virtual:gridbook/site";

type SidebarEntry = StarlightRouteData["sidebar"][number];
type Link = Extract<SidebarEntry, { type: "link" }>;

/** In a longer term, only the unit of the page that is being read is unfolded. */
const MAX_UNFOLDED = 25;

function linkTo(id: string, here: string): Link {
  const { title, href, withheld } = site.lessons[id] ?? site.pages[id];
  return {
    type: "link",
    label: title,
    href,
    isCurrent: decodeURI(href) === here,
    badge: withheld ? { text: "not released", variant: "caution" } : undefined,
    attrs: {},
  };
}

export const onRequest = defineRouteMiddleware(({ locals, url }) => {
  const here = decodeURI(url.pathname).replace(/\/?$/, "/");
  const groups = site.groups.map(({ title, ids }) => ({
    title,
    links: ids.map((id) => linkTo(id, here)),
  }));
  const inOrder = groups.flatMap(({ links }) => links);

  const entries = groups.flatMap(({ title, links }): SidebarEntry | SidebarEntry[] => {
    if (title === undefined) return links;
    const collapsed = inOrder.length > MAX_UNFOLDED;
    return { type: "group", label: title, entries: links, collapsed, badge: undefined };
  });
  const route = locals.starlightRoute;
  route.sidebar = [...entries, linkTo("help", here)];

  const index = inOrder.findIndex(({ isCurrent }) => isCurrent);
  route.pagination =
    index < 0
      ? { prev: undefined, next: undefined }
      : { prev: inOrder[index - 1], next: inOrder[index + 1] };
});
