// Joins the DOM, where an assignment has one, to the rest of the guest.
import { REFUSED, ROOT } from "@gridbook/source";
import type { DomHost } from "../dom/host";
import { DOM, type ScriptPlan, STUDENT } from "../protocol";
import { stringify } from "../values/primordials";
import { serve } from "./boundary";
import { chunk } from "./chunks";
import { type Dom, dom, setDom } from "./dom";

const OriginalError = Error;
const evaluate = eval;

/** `run` runs one of the linked modules that the host has named. */
export function installDom(
  create: (host: DomHost) => Dom,
  run: (module: string, isClassic: boolean) => void,
): void {
  const created = create({
    root: ROOT,
    refused: REFUSED.flatMap(({ names }) => names.split(" ")),
    format: (values) => chunk("printing").format(values),
    later: (task) => void serve("later", () => task()),
    readFile: (path) => serve("readPageFile", path) as string | undefined,
    // What happens as the DOM itself loads is no news.
    note: (event) => void (dom && serve("notePage", stringify(event))),
    runScript(text, kind, path): unknown {
      const { modules, rest } = serve("planScript", text, kind, path) as ScriptPlan;
      for (const module of modules) run(module, kind !== "module");
      return evaluate(rest);
    },
  });
  setDom(created);
}

const OWNER = new RegExp(`[( ](${DOM}|gridbook|${STUDENT}.*):\\d`, "g");

/** Asked from outside as code runs: whether that code is the DOM's own. The first frame is this function. */
export function isInDom(): string {
  const owners = (new OriginalError().stack ?? "").matchAll(OWNER);
  owners.next();
  return owners.next().value?.[1] === DOM ? "yes" : "";
}
