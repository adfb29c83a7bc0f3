packages:
  - packages/*
  - assignments
  - site
  - e2e

# `pnpm grade` in a fresh clone installs what it needs by itself.
verifyDepsBeforeRun: install
# Behind a registry mirror, switching to the pinned pnpm fails its signature check.
pmOnFail: ignore
engineStrict: true

allowBuilds:
  "@parcel/watcher": false
  esbuild: false
  unrs-resolver: false
