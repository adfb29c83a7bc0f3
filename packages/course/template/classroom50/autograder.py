"""Gives Classroom 50 the score of the public checks.

It runs in a student's checkout, with the grader and the checks in gridbook.zip beside this file.
So a change to the checkout's own copies does not change the score.

Whatever the student hands in gets a result. If the grader itself fails, this writes none and exits
with an error, which Classroom 50 shows as a fault of the infrastructure and not as a score.
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime, timezone

SLUG = "__slug__"

# Node runs this with three arguments: the bundle, the assignment's folder and the student's work.
INSPECT = """
const [bundle, folder, work] = process.argv.slice(1);
require(bundle).inspectWork(folder, work).then((found) => console.log(JSON.stringify(found)));
"""


def output_of(*command):
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        sys.exit(
            "The autograder failed, so this work has no score yet. Please tell your instructor.\n"
            f"{command[0]} ended with status {run.returncode}:\n{indented(run.stderr)}"
        )
    return run.stdout


def indented(text):
    """In Markdown, this keeps what the student's code printed from being formatted."""
    return "".join(f"    {line}\n" for line in text.splitlines())


def test_result(name, passed, score, max_score):
    return {"test-name": name, "passed": passed, "score": score, "max-score": max_score}


def grade(home):
    """Gives the tests' results, and the report in words. `home` is the unpacked gridbook.zip."""
    grader = os.path.join(home, "grader")
    assignment = os.path.join("assignments", SLUG)
    work = assignment if os.path.isdir(assignment) else "."

    bundle = os.path.join(grader, "dist", "autograder.js")
    found = json.loads(output_of("node", "-e", INSPECT, bundle, os.path.join(home, assignment), work))
    if "refusal" in found:
        # With no tests at all, Classroom 50 would show a pass.
        return [test_result("The work can be graded", False, 0, found["maxScore"])], found["refusal"]

    report_file = os.path.join(home, "report.json")
    command = ["node", os.path.join(grader, "bin", "gridbook.js"), "grade", SLUG, "--file", work]
    words = output_of(*command, "--format", "json", "--output", report_file)
    with open(report_file, encoding="utf-8") as file:
        report = json.load(file)
    tests = [
        test_result(check["id"], check["status"] == "passed", check["score"], check["maxScore"])
        for function in report["functions"]
        for check in function["checks"]
    ]
    return tests, words


def commit_time():
    # In a container the checkout belongs to another user, and git then uses it only if it is named.
    seconds = int(output_of("git", "--git-dir=.git", "log", "-1", "--format=%ct"))
    return datetime.fromtimestamp(seconds, timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def main():
    bundle = os.environ.get("CLASSROOM50_BUNDLE_DIR") or os.path.dirname(os.path.abspath(__file__))
    with tempfile.TemporaryDirectory() as home:
        zipfile.ZipFile(os.path.join(bundle, "gridbook.zip")).extractall(home)
        tests, words = grade(home)

    result = {
        "schema": "classroom50/result/v1",
        "classroom": os.environ["CLASSROOM"],
        "assignment": os.environ["ASSIGNMENT"],
        "submission": os.environ["SUBMISSION_TAG"],
        "commit": os.environ["COMMIT_URL"],
        "release": os.environ["RELEASE_URL"],
        "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
        "datetime": commit_time(),
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }
    with open("result.json", "w", encoding="utf-8") as file:
        json.dump(result, file, indent=2)
    with open("release-body.md", "w", encoding="utf-8") as file:
        file.write(indented(words))


main()
