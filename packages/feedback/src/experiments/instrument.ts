// The text that an experiment inserts into the student's code, round each mutation site.
import { ensured, groupBy } from "@gridbook/common";
import { CHANGE, type Edits, PROBE, SPOT } from "@gridbook/sandbox";
import { isStatement, type Mutant, type MutationSite } from "./mutation-sites";

type Wrapper = [before: string, after: string];

/** Makes each site report that it ran, by its index, and with the type of its value. */
export function probeEdits(sites: MutationSite[]): Edits {
  return wrapEach(sites, (site) => {
    if (isStatement(site)) return [`{${PROBE}(${site.index});`, "}"];
    return [` ${PROBE}(${site.index},(`, "))"];
  });
}

/**
 * Puts all the mutants into the code at once, so that it is compiled only once. Two variables
 * choose one of them at run time: the index of its site, and its own index.
 */
export function switchEdits(sites: MutationSite[], mutants: Mutant[]): Edits {
  const changes = mutants.flatMap((mutant, index) =>
    [mutant, ...(mutant.partners ?? [])].map((change) => ({
      ...change,
      index,
      isPartner: change !== mutant,
    })),
  );
  const bySite = groupBy(changes, ({ site }) => site);
  // Every statement gets braces. Without them, a bracket that is inserted at its start would join
  // it to a line above that has no semicolon.
  const wrapped = sites.filter((site) => bySite.has(site) || isStatement(site));
  return wrapEach(wrapped, (site) => {
    const own = bySite.get(site) ?? [];
    const asPartner = own
      .filter(({ isPartner }) => isPartner)
      .map(({ index }) => `||${CHANGE}===${index}`);
    const isOn = `${SPOT}===${site.index}${asPartner.join("")}`;
    if (isStatement(site)) return [`{if(!(${isOn})){`, "}}"];
    const choices = own.map(({ index, code }) => `${CHANGE}===${index}?(${code}):`);
    return [`(${isOn}?${choices.join("")}0:(`, "))"];
  });
}

function wrapEach(sites: MutationSite[], wrapperFor: (site: MutationSite) => Wrapper): Edits {
  const edits: Edits = new Map();
  for (const site of sites) {
    const [before, after] = wrapperFor(site);
    const insertions = ensured(edits, site.top, () => []);
    // Insertions at one offset are made in order. So closings go to the front: an inner site is
    // closed before an outer one, and any site before the next is opened.
    insertions.unshift([site.node.end, after]);
    insertions.push([site.node.start, before]);
  }
  return edits;
}
