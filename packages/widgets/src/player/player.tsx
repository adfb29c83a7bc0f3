// The player, which steps through a replay of a call. This file has its controls and the current line.
import { textOf } from "@gridbook/common";
import {
  callsOf,
  describeEnd,
  describeGap,
  showCount,
  skippedBefore,
  type Replay,
  type StepPage,
} from "@gridbook/feedback/report";
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PagePicture } from "../page-picture";
import { Prose } from "../prose";
import { Output } from "./output";
import { spoken } from "./spoken";
import { State } from "./state";

interface PlayerProps {
  replay: Replay;
  /** The file that the step is in, by lines. */
  lines: string[];
  /** An index in the replay's steps. */
  at: number;
  onMove: (at: number) => void;
  onClose: () => void;
  /** Set if the marked step is only worth a look, and may be right. */
  isUnsure?: boolean;
  /** Shown above the step. */
  notice?: ComponentChildren;
  /** Shown below it. */
  children?: ComponentChildren;
}

const captionOf = ({ after }: StepPage): string =>
  after ? `The page, after the test ${after}` : "The page";

/** One step of a replay. The controls come first, so that they stay put as the rest changes. */
export function Player(props: PlayerProps): JSX.Element {
  const { replay, lines, at, onMove, onClose, isUnsure, notice, children } = props;
  const { call, steps, length, isCut, key } = replay;
  const step = steps[at];
  const last = steps.length - 1;
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);

  const code = lines[step.at.line - 1]?.trim() ?? "";
  const count = `${step.isResumed ? "Back at step" : "Step"} ${showCount(step.number)} of ${showCount(length)}${isCut ? "+" : ""}`;
  const skipped = skippedBefore(steps, at);
  const gap = skipped > 0 && `Just before this, ${describeGap(skipped)}`;
  const fault = key?.step === at && key.words;
  const alarm =
    fault && `${isUnsure ? "Look" : "It went wrong"} here. ${textOf(fault).replaceAll("`", "")}`;
  const end = at === last && (describeEnd(replay) ?? "That was the last step.");
  const move = (to: number): void => onMove(Math.max(0, Math.min(last, to)));
  const stepTo = (to: number): ButtonHTMLAttributes => ({
    "aria-disabled": !steps[to],
    onClick: () => move(to),
  });

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (event.key === "Escape") onClose();
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(to);
  }

  return (
    <section
      class="player column wraps"
      aria-label={`Step through ${call}`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <header class="controls">
        <code>{call}</code>
        <button type="button" aria-label="Close the player" onClick={onClose}>
          ✕
        </button>
      </header>
      <div class="track">
        <input
          ref={slider}
          type="range"
          aria-label="Step"
          aria-valuetext={count}
          max={last}
          value={at}
          onInput={(event) => move(event.currentTarget.valueAsNumber)}
        />
        {key && <i style={{ "--at": key.step / (last || 1) }} />}
      </div>
      <div class="controls moves">
        <button {...stepTo(at - 1)} aria-label="Back">
          ←
        </button>
        <button {...stepTo(at + 1)} aria-label="Forward" class="primary">
          →
        </button>
        {key && (
          <button type="button" class="to-key" onClick={() => move(key.step)}>
            {isUnsure ? "Where to look" : "Where it went wrong"}
          </button>
        )}
      </div>
      {notice}
      <div class={fault ? "step key" : "step"}>
        <p class="caption row">
          <span>
            {count} · line {textOf([step.at])}
          </span>{" "}
          <span>in {callsOf(step).join(" › ")}</span>
        </p>
        <p class="code">
          <code class="line">{code}</code>{" "}
          {step.condition !== undefined && (
            <small class="condition">
              condition: <b>{`${step.condition}`}</b>
            </small>
          )}
        </p>
        {fault && (
          <p>
            <Prose words={fault} />
          </p>
        )}
      </div>
      {gap && <p class="gap">{gap}</p>}
      {step.page && <PagePicture html={step.page.html} caption={captionOf(step.page)} />}
      <State steps={steps} at={at} />
      <Output steps={steps} at={at} />
      {end && <p class="gap">{end}</p>}
      {children}
      <p class="sr-only" role="status">
        {gap} Line {textOf([step.at])}: {code} {spoken(step)} {alarm} {end}
      </p>
    </section>
  );
}
