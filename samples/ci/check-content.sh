#!/bin/sh
# Checks a game's content, and compiles it. Copy it into your repository.
#
# Usage: check-content.sh CATALOG OUTPUT_FOLDER [LAST_RELEASE]
#
# LAST_RELEASE is the blob or the catalog that players have, or a git revision that holds CATALOG.
# OUTPUT_FOLDER gets junit.xml, and content.mien only if every step passes.
set -eu

if [ $# -lt 2 ] || [ $# -gt 3 ]; then
  echo "Usage: check-content.sh CATALOG OUTPUT_FOLDER [LAST_RELEASE]" >&2
  exit 2
fi
catalog=$1 output=$2 release=${3:-}
mkdir -p -- "$output"
rm -f -- "$output/content.mien" "$output/junit.xml"

compare_with_revision() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  if [ -d "$catalog" ]; then
    folder=$catalog name=.
  else
    folder=$(dirname -- "$catalog") name=$(basename -- "$catalog")
  fi
  # From inside the folder, git takes only that, and names its files from there.
  git -C "$folder" --literal-pathspecs ls-tree -r -z --name-only "$release" -- "$name" \
    >"$scratch/names"
  # Scenarios and hidden files are no part of a catalog.
  if [ "$name" = . ]; then
    sources=$(tr '\0' '\n' <"$scratch/names" | grep -iE '\.ya?ml$' |
      grep -ivE '(^|/)\.|\.scenario\.ya?ml$' || true)
  else
    sources=$(tr -d '\0' <"$scratch/names")
  fi
  if [ -z "$sources" ]; then
    echo "$release has no catalog at $catalog, so no save was compared."
    return
  fi
  git -C "$folder" --literal-pathspecs archive --output "$scratch/released.tar" "$release" -- "$name"
  mkdir "$scratch/released"
  tar -xf "$scratch/released.tar" -C "$scratch/released"
  mien diff -- "$scratch/released/$name" "$catalog"
}

mien check --strict --format github -- "$catalog"
mien test --junit "$output/junit.xml" -- "$catalog"

if [ -z "$release" ]; then
  echo "No release was named, so no save was compared."
elif [ -e "$release" ]; then
  mien diff -- "$release" "$catalog"
else
  if ! git rev-parse --quiet --verify "$release^{commit}" >/dev/null; then
    echo "$release is neither a file nor a git revision" >&2
    exit 2
  fi
  compare_with_revision
fi

mien build --strict -o "$output/content.mien" -- "$catalog"
