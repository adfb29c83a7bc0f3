#!/usr/bin/env bash
# Runs once, when Gradescope builds the image. The grader is prebuilt, and needs only Node.
set -euo pipefail

VERSION=v24.16.0
DOWNLOADS="${NODE_DOWNLOADS:-https://nodejs.org/dist}/$VERSION"
ARCHIVE="node-$VERSION-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"

cd "$(dirname "$0")"
if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi
curl -fsSLO --retry 3 "$DOWNLOADS/$ARCHIVE"
curl -fsSL --retry 3 "$DOWNLOADS/SHASUMS256.txt" | grep " $ARCHIVE\$" | sha256sum --check
mkdir -p node
tar -xzf "$ARCHIVE" -C node --strip-components=1
rm "$ARCHIVE"
node/bin/node --version
