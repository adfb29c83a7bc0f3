// What a test of the student's own may import, as one file: Jest pays for each file it loads.
export * from "@gridbook/grader";
export * from "@gridbook/kit";
