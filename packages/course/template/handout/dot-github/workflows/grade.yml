name: Grade
# Each run costs Actions minutes, so there is none for a tag, or for a push that changes no work.
on:
  push:
    branches: ["**"]
    paths: ["assignments/**", "grader/**"]
  workflow_dispatch:
concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Show the score in the job summary
        run: |
          # What the graded code prints must not be taken for a workflow command.
          echo "::stop-commands::$(openssl rand -hex 16)"
          node gridbook grade --format markdown --output "$GITHUB_STEP_SUMMARY"
