# shellcheck shell=sh disable=SC2154
# Read by ./charkoni in a checkout, which has set root, modules and the jars' paths, and defined fail. MVN chooses Maven.
target=$root/deploy/target
lock=$target/build.lock

# Every build writes its jars afresh, so a source that is newer than one of them has not been built.
is_built() {
  for built in "$jar" "$game" "$league" ${baseline:+"$baseline"}; do
    [ -f "$built" ] && [ -z "$(sources_newer_than "$built")" ] || return 1
  done
}

sources_newer_than() (
  cd "$root"
  find pom.xml contracts game-service league-service deploy \( -name target -o -path '*/src/test' \) -prune \
    -o \( -name pom.xml -o -path '*/src/main/*' \) -newer "$1" -print 2>/dev/null | head -n 1
)

# The lock is a link to its holder's process id, so that one left by a killed build can be told from a live one.
take_lock() {
  until ln -s $$ "$lock" 2>/dev/null; do
    holder=$(readlink "$lock") || holder=$$
    if kill -0 "$holder" 2>/dev/null || [ -d "/proc/$holder" ]; then
      [ "${waiting-}" ] || echo "Waiting for another build of Charkoni to finish." >&2
      waiting=yes
      sleep 1
    elif [ "$(readlink "$lock")" = "$holder" ]; then
      rm -f "$lock"
    fi
  done
}

build() {
  mvn=${MVN:-mvn}
  command -v "$mvn" >/dev/null || fail "Charkoni must be built first, and that needs Maven; install it so that \"mvn\" is on the PATH."
  echo "Building Charkoni. The first build downloads its libraries and takes a few minutes." >&2
  (cd "$root" && exec "$mvn" -B -ntp -Dquick -Dmaven.test.skip -Dcharkoni.noArchive -pl "$modules" -am package) >"$target/build.log" 2>&1 &
  maven=$!
  if ! wait "$maven"; then
    grep -F '[ERROR]' "$target/build.log" | head -n 15 >&2
    fail "The build failed; see $target/build.log."
  fi
}

stop_build() {
  [ -z "${maven-}" ] || { kill "$maven" && wait "$maven"; } 2>/dev/null || true
  exit "$1"
}

if ! is_built || { [ -L "$lock" ] && [ -w "$target" ]; }; then
  if ! mkdir -p "$target" 2>/dev/null || [ ! -w "$target" ]; then
    fail "Charkoni must be built first, but this user cannot write to $target."
  fi
  take_lock
  trap 'rm -f "$lock"' EXIT
  trap 'stop_build 129' HUP
  trap 'stop_build 130' INT
  trap 'stop_build 143' TERM
  is_built || build
  rm -f "$lock"
  trap - EXIT HUP INT TERM
fi
