import { expect, test } from "@jest/globals";
import { Field } from "./field";

// Write your tests here.
