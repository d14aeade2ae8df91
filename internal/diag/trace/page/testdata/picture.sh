#!/bin/sh
# Makes docs/images/trace.png. It needs chromium, and a machine that is otherwise idle.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work" ./heat github.com/tutti-mpi/tutti/cmd/tutti
"$work/tutti" run -n 4 --trace "$work/job.json" "$work/heat"
"$work/tutti" trace "$work/job.json"
"$work/tutti" trace -html "$work/job.html" "$work/job.json"
# Chromium has no sandbox for root, and the page is our own.
TMPDIR=$work chromium --headless --no-sandbox --disable-component-update --log-level=3 --hide-scrollbars \
	--window-size=1200,1180 --virtual-time-budget=10000 \
	--screenshot="$(git rev-parse --show-toplevel)/docs/images/trace.png" "file://$work/job.html"
