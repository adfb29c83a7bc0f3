// Where each part of the site is served.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";

/** It changes whenever the workers do. The bundler fills it in. */
declare const BUNDLE_HASH: string;

const hashOf = (contents: string | Buffer): string =>
  createHash("sha1").update(contents).digest("hex").slice(0, 8);

const encoded = (name: string): string => name.split("/").map(encodeURIComponent).join("/");

/** A file's address changes with it, so that a browser never pairs a new page with an old file. */
export class Addresses {
  /** What Astro does not make, by its path in the site. Each gives the contents. */
  readonly files = new Map<string, () => string | Buffer>();
  readonly worker: string;
  readonly language: string;
  private readonly base: string;

  constructor(base: string) {
    this.base = base.replace(/\/?$/, "/");
    for (const name of ["worker.js", "quickjs.wasm", "dom.txt", "language.js"])
      this.files.set(name, () => readFileSync(path.join(__dirname, name)));
    this.worker = `${this.base}worker.js?${BUNDLE_HASH}`;
    this.language = `${this.base}language.js?${BUNDLE_HASH}`;
  }

  ofPage(id: string): string {
    return id ? `${this.base}${encoded(id)}/` : this.base;
  }

  /** Publishes a text, and gives its address. */
  publishText(name: string, text: string): string {
    this.files.set(name, () => text);
    return `${this.base}${encoded(name)}?${hashOf(text)}`;
  }

  /** Publishes a file that a page links to. It keeps its name, for whoever downloads it. */
  publishFile(file: string): string {
    const name = `_files/${hashOf(readFileSync(file))}/${path.basename(file)}`;
    this.files.set(name, () => readFileSync(file));
    return this.base + encoded(name);
  }
}
