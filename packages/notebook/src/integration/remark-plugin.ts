// Has the model edit each page's and lesson's Markdown, before any other plugin sees it.
import type { Root } from "mdast";
import type { CurrentSite } from "./current-site";

interface File {
  path: string;
  data: { astro?: { frontmatter?: Record<string, unknown> } };
}

type Transformer = (tree: Root, file: File) => Promise<void>;
type Plugin = (this: { parse: (text: string) => unknown }) => Transformer;

export function remarkCourse(current: CurrentSite, onFile: (file: string) => void): Plugin {
  return function () {
    const parse = (text: string): Root => this.parse(text) as Root;
    return async (tree, file) => {
      // A page that was written for Jekyll has this, and Astro would try to import it.
      delete file.data.astro?.frontmatter?.layout;
      (await current.get()).transform(tree, file.path, parse);
      onFile(file.path);
    };
  };
}
