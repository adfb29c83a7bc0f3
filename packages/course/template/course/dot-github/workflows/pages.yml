# Publishes the site. First choose "GitHub Actions" under Settings, Pages, Source.
name: Pages
on:
  push:
    branches: [main, master]
  # A page appears with the first build after its release date.
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - name: Stop if the solutions are public
        env:
          IS_PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [ "$IS_PRIVATE" != true ] && [ -n "$(git ls-files -- ':(glob)**/staff/**')" ]; then
            echo "::error::This repository is public, so anyone can read the solutions in its staff folders. Make it private, under Settings."
            exit 1
          fi
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install
        run: if [ -f pnpm-lock.yaml ]; then npx -y __pnpm__ install; else npm install; fi
      - id: pages
        uses: actions/configure-pages@v6
      - run: node gridbook build
        env:
          SITE_URL: ${{ steps.pages.outputs.origin }}
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
