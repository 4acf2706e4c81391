#!/bin/sh
# Starts Electron on Linux, after finding out whether Chromium's sandbox can start: where it cannot, Chromium aborts.
# A package has no Node.js, so this is a shell script. There it stands beside the program, which is NAME.bin.
program=$(readlink -f "${TANKWAR_ELECTRON:-$(readlink -f "$0").bin}")
unset TANKWAR_ELECTRON
helper=${program%/*}/chrome-sandbox

# say ENGLISH CHINESE
say() {
  case ${LC_ALL:-${LC_MESSAGES:-${LANG:-$LANGUAGE}}} in
    zh*) printf '%s\n' "$2" ;;
    *) printf '%s\n' "$1" ;;
  esac >&2
}

start_unprotected() {
  say "tankwar: starting without Chromium's sandbox" 'tankwar: 本次启动不启用 Chromium 沙箱'
  exec "$program" "$@"
}

has_user_namespaces() {
  # An AppArmor profile for the program gives it what this script is denied.
  grep -qsF "$program" /etc/apparmor.d/* && return 0
  # Ubuntu may make an exception of unshare itself, so its rule is read first.
  if grep -qsx 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns; then
    grep -qsx unconfined /proc/self/attr/current && return 1
  fi
  # With nothing to ask, Chromium is left to find out.
  command -v unshare >/dev/null || return 0
  unshare --user --map-root-user true 2>/dev/null
}

# Chromium splits the helper's path at spaces, and some disks ignore the setuid bit.
helper_can_work() {
  case $helper in *' '*) return 1 ;; esac
  ! findmnt -n -o OPTIONS -T "$helper" 2>/dev/null | grep -qw nosuid
}

helper_is_ready() {
  helper_can_work && [ -u "$helper" ] && [ "$(stat -c %u "$helper")" = 0 ]
}

for argument; do
  [ "$argument" = --no-sandbox ] && start_unprotected "$@"
done
if [ "$(id -u)" = 0 ]; then
  say 'tankwar: Chromium cannot use its sandbox as root' 'tankwar: 以 root 身份运行时，Chromium 无法使用沙箱'
  start_unprotected --no-sandbox "$@"
fi
if helper_is_ready || has_user_namespaces; then exec "$program" "$@"; fi

say "tankwar: this system denies user namespaces, as Ubuntu 24.04 does, so Chromium's sandbox cannot start." \
  'tankwar: 本系统禁用了用户命名空间（Ubuntu 24.04 默认如此），Chromium 沙箱无法启动。'
if helper_can_work; then
  quoted="'$(printf %s "$helper" | sed "s/'/'\\\\''/g")'"
  say "  1. Fix it once, by letting the sandbox's helper run as root:" '  1. 一次性修复：允许沙箱的辅助程序以 root 身份运行：'
  printf '       sudo chown root:root %s && sudo chmod 4755 %s\n' "$quoted" "$quoted" >&2
else
  say "  1. Fix it once. First move the app to a path without spaces, on a disk that allows setuid, and start it there." \
    '  1. 一次性修复：先把程序移到路径不含空格、所在磁盘允许 setuid 的位置，再从那里启动。'
fi
say '  2. Start without the sandbox, by adding --no-sandbox (with npm: npm start -- --no-sandbox).' \
  '  2. 不启用沙箱，直接启动：加上 --no-sandbox（用 npm 时为 npm start -- --no-sandbox）。'
[ -t 0 ] && [ -t 2 ] || exit 2

if helper_can_work; then
  say 'Type 1 or 2 to do that now, or just press Enter to quit:' '输入 1 或 2 立即执行，直接按回车则退出：'
else
  say 'Type 2 to do that now, or just press Enter to quit:' '输入 2 立即执行，直接按回车则退出：'
fi
read -r answer
[ "$answer" = 2 ] && start_unprotected --no-sandbox "$@"
[ "$answer" = 1 ] && helper_can_work || exit 2
if sudo chown root:root "$helper" && sudo chmod 4755 "$helper"; then exec "$program" "$@"; fi
say 'tankwar: the fix was not made, so the app was not started' 'tankwar: 修复未完成，程序没有启动'
exit 2
