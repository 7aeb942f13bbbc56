#!/bin/sh
# Retakes the pictures of the README and of docs/walkthrough.md, by walking the real window through them.
# Needs build/bin/window_tests (./dev test builds it) and ImageMagick.
set -eu
cd "$(dirname "$0")/.."
taken=$(mktemp -d)
trap 'rm -r "$taken"' EXIT
# Each has a run of its own, or the second would offer to recover the first one's unsaved project.
for walk in fromTheStartPageToARevision theReadmesPictures; do
    RACKRECKON_PICTURES=$taken "${1:-build/bin/window_tests}" QuotesWalkTest $walk
done
for picture in "$taken"/*.png; do
    name=$(basename "$picture")
    case $name in
    walk-start.png) height=620 ;;
    walk-steps.png | walk-gaps.png) height=412 ;;
    walk-revision.png) height=412 ;;
    *) height=2000 ;;
    esac
    convert "$picture" -crop "2000x$height+0+0" +repage -strip +dither -colors 255 "PNG8:docs/images/$name"
done
