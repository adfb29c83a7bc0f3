declare namespace App {
  interface Locals {
    starlightRoute: import("@astrojs/starlight/route-data").StarlightRouteData;
    /** The lesson whose page is being built. */
    lesson: import("./lessons").Lesson;
  }
}

declare module "virtual:calendar" {
  const calendar: {
    title?: string;
    unreleased: string[];
    dates: Record<string, import("@gridbook/course/calendar").Dates>;
    lateRules: Record<string, import("@gridbook/course/late").LateRule>;
  };
  export default calendar;
}
