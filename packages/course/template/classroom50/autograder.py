"""Gives Classroom 50 the score of the public checks.

It runs in a student's checkout, with the grader and the checks in gridbook.zip beside this file.
So a change to the checkout's own copies does not change the score.
"""

import json
import os
import subprocess
import tempfile
import zipfile
from datetime import datetime, timezone

SLUG = "__slug__"


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def grade():
    """The reports, and the same in words. Work that cannot be graded has no report."""
    bundle = os.environ.get("CLASSROOM50_BUNDLE_DIR") or os.path.dirname(os.path.abspath(__file__))
    work = os.path.join("assignments", SLUG)
    with tempfile.TemporaryDirectory() as home:
        zipfile.ZipFile(os.path.join(bundle, "gridbook.zip")).extractall(home)
        report = os.path.join(home, "report.json")
        command = ["node", os.path.join(home, "grader", "bin", "gridbook.js"), "grade", SLUG]
        flags = ["--file", work if os.path.isdir(work) else ".", "--format", "json", "--output", report]
        run = subprocess.run(command + flags, capture_output=True, encoding="utf-8")
        if run.returncode != 0:
            return [], run.stderr
        with open(report, encoding="utf-8") as file:
            return [json.load(file)], run.stdout


reports, words = grade()
tests = [
    {
        "test-name": check["id"],
        "passed": check["status"] == "passed",
        "score": check["score"],
        "max-score": check["maxScore"],
    }
    for report in reports
    for function in report["functions"]
    for check in function["checks"]
]
# With no tests at all, Classroom 50 would show a pass.
tests = tests or [{"test-name": "The file can be graded", "passed": False, "score": 0, "max-score": 1}]
committed = int(output_of("git", "log", "-1", "--format=%ct"))
result = {
    "schema": "classroom50/result/v1",
    "classroom": os.environ["CLASSROOM"],
    "assignment": os.environ["ASSIGNMENT"],
    "submission": os.environ["SUBMISSION_TAG"],
    "commit": os.environ["COMMIT_URL"],
    "release": os.environ["RELEASE_URL"],
    "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
    "datetime": datetime.fromtimestamp(committed, timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
    "score": sum(test["score"] for test in tests),
    "max-score": sum(test["max-score"] for test in tests),
    "tests": tests,
}
with open("result.json", "w", encoding="utf-8") as file:
    json.dump(result, file, indent=2)
with open("release-body.md", "w", encoding="utf-8") as file:
    # Indented, so that what the student's code printed stays text.
    file.writelines(f"    {line}\n" for line in words.splitlines())
