packages:
  - packages/*
  - assignments
  - site
  - e2e

# Each script installs what it needs by itself, through scripts/install.js.
verifyDepsBeforeRun: false
# Behind a registry mirror, switching to the pinned pnpm fails its signature check.
pmOnFail: ignore
engineStrict: true

allowBuilds:
  "@parcel/watcher": false
  esbuild: false
  unrs-resolver: false

overrides:
  # Later versions of these two, which Astro and Starlight use, need Node 22.
  unifont: 0.7.4
  "@astrojs/sitemap": 3.7.0
  # Astro's image resizer is large, and the site has no use for it.
  sharp: "-"
