import { equals, iterableEquality } from "../../generated/jest";

/** As Jest's `toEqual` has it. */
export const isEqual = (a: unknown, b: unknown): boolean => equals(a, b, [iterableEquality]);

/** Whether a matcher asks for one exact value. */
export const isEquality = (matcher: string): boolean => /^to(Be|Equal|StrictEqual)$/.test(matcher);
