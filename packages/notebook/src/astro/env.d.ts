declare namespace App {
  interface Locals {
    starlightRoute: import("@astrojs/starlight/route-data").StarlightRouteData;
    /** The lesson whose page is being built. */
    lesson: import("../model/site-data").LessonData;
  }
}

// integration/course-plugin.ts makes these.

declare module "virtual:gridbook/site" {
  const site: import("../model/site-data").SiteData;
  export default site;
}

declare module "virtual:gridbook/pages" {
  const texts: Map<string, () => Promise<import("./text").Text>>;
  export default texts;
}

declare module "virtual:gridbook/lessons" {
  const texts: Map<string, () => Promise<import("./text").Text>>;
  export default texts;
}

declare module "gridbook:bundle/*";
