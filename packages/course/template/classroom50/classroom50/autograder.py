"""Gives Classroom 50 the score of the public checks.

For the instructor: copy this file to <classroom>/autograders/<assignment>/autograder.py.
Classroom 50 runs that copy in each student's checkout.
"""

import json
import os
import subprocess
from datetime import datetime, timezone


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def grade():
    """The reports, and the same in words. A file that cannot be graded has no report."""
    slug = os.environ["ASSIGNMENT"]
    chosen = [slug] if os.path.isdir(os.path.join("assignments", slug)) else []
    command = ["node", "gridbook", "grade", *chosen, "--format", "json", "--output", "report.json"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        return [], run.stderr
    with open("report.json", encoding="utf-8") as file:
        reports = json.load(file)
    return reports if isinstance(reports, list) else [reports], run.stdout


reports, words = grade()
tests = [
    {
        "test-name": f"{report['assignment']}: {check['id']}",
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
