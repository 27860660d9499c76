# shellcheck shell=sh
# What the checkout's launcher and the archive's share. Every external command on the way to `exec` costs a millisecond.

: "${lib:?names the folder of this file}"

young_megabytes=200

# The heap starts large, as untouched pages are free and each growth costs a full collection. Its sizes are shares of
# the machine's memory because those give way to any -Xmx, which -Xms does not. The JVM logs to standard output unless
# told otherwise. Cached adapters are machine code, which another processor that shares the cache may not run.
# Mapping the cache at the address that it was made for saves rewriting all its pointers. Huge pages, which only Linux
# knows, save most page faults.
jvm_flags="
  -XX:+UseSerialGC -XX:-UseG1GC -XX:-UseParallelGC
  -XX:+UseCompactObjectHeaders -XX:+UseCompressedOops
  -XX:MaxNewSize=${young_megabytes}m -XX:InitialRAMPercentage=10 -XX:MaxRAMPercentage=75
  -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages
  -Xlog:disable -XX:-PrintWarnings -XX:+DisplayVMOutputToStderr
  -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:ArchiveRelocationMode=0
"

fail() {
  printf 'rebend: %s\n' "$1" >&2
  exit 2
}

note() {
  if [ -t 2 ]; then printf 'rebend: %s...\n' "$1" >&2; fi
}

# lock FILE: takes the lock until this subshell ends, or fails if a living process has it.
lock() {
  if owner=$(readlink "$1") && ! kill -0 "$owner" 2>/dev/null; then
    # Of those who find the owner dead, only the one who makes this folder removes its lock.
    if mkdir "$1.$owner" 2>/dev/null; then rm -f "$1"; fi
  fi
  # $$ would name the main shell.
  ln -s "$(exec sh -c 'echo "$PPID"')" "$1" 2>/dev/null || return 1
  held=$1
  trap 'rm -f "$held"' EXIT
  trap 'exit 2' HUP INT TERM
}

# is_jdk FOLDER TOOL: whether the folder holds Java 25 or later, with that tool.
is_jdk() {
  [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    case $line in
      JAVA_VERSION=\"2[5-9]* | JAVA_VERSION=\"[3-9][0-9]*) return 0 ;;
      JAVA_VERSION=*) return 1 ;;
    esac
  done <"$1/release"
  return 1
}

# find_jdk TOOL: sets jdk.
find_jdk() {
  if [ -n "${REBEND_JAVA_HOME-}" ]; then
    jdk=$REBEND_JAVA_HOME
    is_jdk "$jdk" "$1" || fail "needs JDK 25 or later, which REBEND_JAVA_HOME ($jdk) is not"
    return
  fi
  for jdk in "${JAVA_HOME-}" /usr/lib/jvm/*25* /usr/lib/jvm/* /usr/lib64/jvm/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/*; do
    if is_jdk "$jdk" "$1"; then return; fi
  done
  if jdk=$(command -v "$1") && jdk=$(readlink -f "$jdk") && jdk=${jdk%/bin/*} && is_jdk "$jdk" "$1"; then return; fi
  fail "needs JDK 25 or later: install one, or set JAVA_HOME to its folder"
}

# find_heap_flags ARGUMENT...: sets heap_flags from --max-memory. A wrong size is left for the command to refuse.
find_heap_flags() {
  heap_flags='' size='' previous=''
  for argument do
    case $previous in --) break ;; --max-memory) size=$argument ;; esac
    case $argument in --max-memory=*) size=${argument#*=} ;; esac
    previous=$argument
  done
  case ${size%?} in '' | 0* | *[!0-9]* | ????????*) return ;; esac
  case $size in
    *[mM]) megabytes=${size%?} ;;
    *[gG]) megabytes=$((${size%?} * 1024)) ;;
    *) return ;;
  esac
  if [ "$megabytes" -lt 32 ] || [ "$megabytes" -gt 1048576 ]; then return; fi
  heap_flags="-Xmx${megabytes}m -XX:MaxNewSize=$((megabytes / 3 < young_megabytes ? megabytes / 3 : young_megabytes))m"
}

# find_key JAR: sets key from the contents of all that an AOT cache depends on.
find_key() {
  sums=$(cksum "$1" "$jdk/release" "$lib/launch.sh") || return 1
  key=''
  while read -r sum _; do key=$key${key:+-}$sum; done <<SUMS
$sums
SUMS
}

# is_sound ENTRY: whether training ended there, and nothing was written or removed since. The JVM checks only a cache's
# header and length, and a checksum of the rest would cost a tenth of a short run.
# shellcheck disable=SC3013
is_sound() {
  [ -f "$1/trained" ] && [ -r "$1/rebend.jar" ] && [ -r "$1/rebend.aot" ] &&
    [ ! "$1/rebend.jar" -nt "$1/trained" ] && [ ! "$1/rebend.aot" -nt "$1/trained" ]
}

# train JAR FOLDER: makes the entry FOLDER/KEY. It has its own copy of the jar, as the JVM would run a cache's classes
# even beside another jar. If the JVM makes no cache, an empty one stands for it, so that training is not tried again.
train() {
  entry=$2/$key
  lock "$2/lock" || return 1
  if is_sound "$entry"; then return 0; fi
  note "preparing for quick starts"
  # Only the newest entries stay. Their names are digits and dashes.
  # shellcheck disable=SC2012
  (cd "$2" && ls -dt -- [0-9]*-*[0-9] | tail -n +3 | xargs rm -rf) 2>/dev/null
  { rm -rf "$entry" && mkdir "$entry" && cp "$1" "$entry/rebend.jar"; } 2>/dev/null || return 1
  find_key "$entry/rebend.jar" && [ "$entry" = "$2/$key" ] || return 1
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  # Writing a cache can fail by chance, and the exit status does not tell.
  for _ in 1 2 3; do
    # shellcheck disable=SC2086
    (cd "$entry" && "$jdk/bin/java" $jvm_flags -XX:AOTCacheOutput=rebend.aot -XX:-CreateCoredumpOnCrash \
      -cp "$entry/rebend.jar" dev.rebend.cli.Training "$lib/training") </dev/null >>"$entry/log" 2>&1
    if [ -s "$entry/rebend.aot" ]; then break; fi
  done
  touch "$entry/rebend.aot" "$entry/trained"
}

# find_cache JAR FOLDER: sets cache to the JAR's entry in FOLDER or else in the user's cache folder, or fails.
find_cache() {
  [ "${REBEND_AOT-}" != off ] || return 1
  # The JVM refuses to start with both kinds of class sharing.
  case "${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${REBEND_JAVA_OPTS-}" in *-Xshare* | *SharedArchive*) return 1 ;; esac
  find_key "$1" || return 1
  user_caches=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
  for folder in "$2" ${user_caches:+"$user_caches/rebend"}; do
    cache=$folder/$key
    if is_sound "$cache"; then return 0; fi
    if mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; then
      (train "$1" "$folder")
      return
    fi
  done
  return 1
}

# launch JAR CACHE_FOLDER ARGUMENT...
launch() {
  classes=$1 caches=$2
  shift 2
  # A check is over before the optimising compiler would pay for the core that it takes. Its passes over all
  # declarations run once each, so their loops are compiled early. What survives one of its collections is the program,
  # which lives to the end and is best moved by all cores; that is cheaper than touching more fresh memory. Replay and
  # eval run longer.
  case ${1-} in
    replay | eval) command_flags='' ;;
    *)
      young_megabytes=48
      command_flags="-XX:TieredStopAtLevel=1 -XX:-AOTReplayTraining
        -XX:Tier3BackEdgeThreshold=2000 -XX:Tier0BackedgeNotifyFreqLog=8
        -XX:-UseSerialGC -XX:+UseParallelGC -XX:MaxTenuringThreshold=0 -XX:MaxNewSize=${young_megabytes}m"
      ;;
  esac
  find_heap_flags "$@"
  if find_cache "$classes" "$caches"; then
    set -- -XX:AOTCache="$cache/rebend.aot" -cp "$cache/rebend.jar" dev.rebend.cli.Main "$@"
  else
    set -- -cp "$classes" dev.rebend.cli.Main "$@"
  fi
  # Java cannot ask whether one stream is a terminal.
  if [ -t 1 ]; then set -- -Drebend.stdout.terminal=true "$@"; fi
  if [ -t 2 ]; then set -- -Drebend.stderr.terminal=true "$@"; fi
  # Java decodes file names by the locale, and in the C locale can open none outside ASCII.
  export LC_ALL=C.UTF-8
  set -f
  # shellcheck disable=SC2086
  exec "$jdk/bin/java" $jvm_flags $command_flags ${REBEND_JAVA_OPTS-} $heap_flags "$@"
}
