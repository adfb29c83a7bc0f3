import { clip, plural, printable } from "@gridbook/common";
import type { JSX } from "preact";
import { Figures, page } from "../pages/page";
import css from "./alike.css";
import { sharedBy } from "./fingerprints";
import { MAX_CHARACTERS, type Likeness, type Link, type Work } from "./likeness";
import { Listing } from "./listing";
import { MAX_COPYING_GROUP } from "./pairs";

const MAX_CLUSTERS = 200;
/** Each cluster gets one before any gets a second. */
const MAX_COMPARISONS = 60;
const MAX_NAMES = 40;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** `count` is how many pairs and clusters the page lists. */
export function alikePage(title: string, likeness: Likeness): { html: string; count: number } {
  const { works, clusters, bar, commonAbove, isUniform } = likeness.findings();
  const listed = clusters.slice(0, MAX_CLUSTERS);
  const links = [...listed.map(([first]) => first), ...listed.flatMap((each) => each.slice(1))];
  const shown = new Set(links.slice(0, MAX_COMPARISONS));
  const cut = works.filter(({ isCut }) => isCut);
  const kinds = listed.length === 1 ? "pair or cluster" : "pairs or clusters";
  const html = page(
    `${title}: alike submissions`,
    <>
      <h1>{title}: alike submissions</h1>
      <Figures of={{ compared: works.length, [`${kinds} listed`]: listed.length }} />
      <p>
        <strong>Being listed proves nothing.</strong> Short functions often come out alike, as does
        the work of students who had the same lecture, tutor or tool. Read the code, and talk to the
        students. A rewritten copy, or a copy of a few functions, is usually not listed. This page
        changes no score, and is not part of any student's feedback.
      </p>
      <p>
        <strong>The figure</strong> is how much of two files' uncommon code is in both, with rarer
        code counting for more. It is not the chance that anyone copied. Names, layout, comments,
        types and the order of functions are ignored, and so is the starter.{" "}
        {works.length > commonAbove
          ? `Code is common, and left out, if more than ${commonAbove} submissions have it.`
          : "This class is too small to show what most students write, so ordinary code counts too."}{" "}
        In this class a pair is listed from {percent(bar)}, unless it shares only a little code.
      </p>
      {isUniform && (
        <p>
          <strong>
            Most submissions in this class have a near twin, so a match says very little.
          </strong>{" "}
          The task may have few natural answers. Clusters of more than {MAX_COPYING_GROUP} are left
          out.
        </p>
      )}
      {cut.length > 0 && (
        <p>
          Only about the first {MAX_CHARACTERS.toLocaleString("en")} characters were compared for{" "}
          <Names works={cut} />.
        </p>
      )}
      {listed.length === 0 && <p>Nothing stands out in this class.</p>}
      {listed.length < clusters.length && (
        <p>Left off: {clusters.length - listed.length} more, none more alike than the last here.</p>
      )}
      {listed.length > MAX_COMPARISONS && (
        <p>To keep this page small, code is shown for the first {MAX_COMPARISONS} only.</p>
      )}
      {listed.map((cluster) => (
        <Cluster links={cluster} shown={shown} starter={likeness.starter} />
      ))}
    </>,
    css,
  );
  return { html, count: listed.length };
}

function Cluster(props: { links: Link[]; shown: Set<Link>; starter: string }): JSX.Element {
  const { links, shown, starter } = props;
  const members = [...new Set(links.flatMap(({ left, right }) => [left, right]))];
  const range = new Set([links.at(-1)!, links[0]].map(({ share }) => percent(share)));
  const compared = links.filter((link) => shown.has(link));
  return (
    <section class="card">
      <h2>
        {links.length === 1 ? "A pair" : `A cluster of ${members.length}`},{" "}
        {[...range].join(" to ")} alike
      </h2>
      <p>
        <Names works={members} />
      </p>
      {links.length > 1 && (
        <p class="caption">
          Each is alike to at least one other.{" "}
          {compared.length < links.length &&
            `${plural(links.length - compared.length, "comparison")} left off.`}
        </p>
      )}
      {compared.map((link, index) => (
        <Comparison link={link} isOpen={index === 0} starter={starter} />
      ))}
    </section>
  );
}

function Comparison(props: { link: Link; isOpen: boolean; starter: string }): JSX.Element {
  const { left, right, share } = props.link;
  const shared = new Set(sharedBy(left.fingerprints, right.fingerprints));
  const labelOf = ({ authors: [{ name, id }] }: Work): string => shortened(name || id);
  return (
    <details open={props.isOpen}>
      <summary>
        {labelOf(left)} and {labelOf(right)}: {percent(share)}
        {left.text.equals(right.text) && ", and the same text"}
      </summary>
      <p class="caption">
        <mark>Marked lines</mark> have uncommon code that is in both files. Blank lines and the
        starter's comments are hidden.
      </p>
      <div class="sides">
        {[left, right].map((work) => (
          <div>
            <h3>
              <Names works={[work]} />
            </h3>
            <Listing source={work.text.toString()} shared={shared} starter={props.starter} />
          </div>
        ))}
      </div>
    </details>
  );
}

const shortened = (text: string): string => clip(printable(text), 80);

function Names({ works }: { works: Work[] }): JSX.Element {
  const authors = works.flatMap(({ authors }) =>
    authors.map((author, index) => ({ ...author, joint: index > 0 ? " with " : ", " })),
  );
  return (
    <>
      {authors.slice(0, MAX_NAMES).map(({ id, name, page, joint }, index) => (
        <>
          {index > 0 && joint}
          <a href={page}>{shortened(name || id)}</a>
          {name && name !== id && ` (${shortened(id)})`}
        </>
      ))}
      {authors.length > MAX_NAMES && ` and ${authors.length - MAX_NAMES} more`}
    </>
  );
}
