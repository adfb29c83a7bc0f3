import gridbook from "@gridbook/notebook";
import { defineConfig } from "astro/config";

export default defineConfig({
  // The pages and the assignments are at the top of the repository, as in any course.
  integrations: [gridbook({ course: "..", title: "Gridbook", logo: "site/logo.svg" })],
});
