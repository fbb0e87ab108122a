// Programs of which the gate knows only that they run no other.
const namesIn = (list: string): string[] => list.trim().split(/\s+/)

/** They change no file either, short of a redirection. */
const ONLY_READS: ReadonlySet<string> = new Set(
  namesIn(`: [ [[ ack ag awk base64 basename bat break cat cd cksum cloc cmp column comm continue cut date declare delta df
  diff diffstat dirname du echo egrep exit export expr false fgrep file findstr fmt fold fzf gawk grep head hexdump iconv
  jq less local ls md5sum more nl od paste popd printf pushd pwd read readlink realpath return rev rg sed seq set sha1sum
  sha256sum shasum shift sleep sort stat strings tac tail tee test tr tree true type uniq unset wait wc which xxd yq
  format-list format-table gc gci get-childitem get-command get-content get-location measure measure-object out-file
  out-host out-null out-string pop-location push-location select select-object select-string set-content set-location sls sort-object test-path where
  write write-error write-host write-output write-warning`),
)

/** The options with which some of those write a file after all. */
const WRITING_OPTIONS: ReadonlyMap<string, RegExp> = new Map([
  ...['sed', 'yq'].map((name) => [name, /^(-\w*i|--in-?place)/] as const),
  ...['awk', 'gawk'].map((name) => [name, /^(-i)?inplace$/] as const),
  ...['sort', 'iconv', 'base64'].map((name) => [name, /^(-\w*o|--output)/] as const),
])

export function onlyReads(name: string, args: readonly string[]): boolean {
  const writingOption = WRITING_OPTIONS.get(name)
  return ONLY_READS.has(name) && !(writingOption && args.some((arg) => writingOption.test(arg)))
}

/** Their arguments are names or text, so a guarded program among them is not run. */
export const TAKES_NO_COMMAND: ReadonlySet<string> = new Set([
  ...ONLY_READS,
  ...namesIn(`apk apropos apt apt-get brew cheat chmod choco chown code complete cp curl dnf dpkg emacs get-help gh help
  history info killall ln logger man mkdir mv nano notify-send nvim pacman pgrep pip pip3 pkill rm rmdir say scoop tar
  eslint jest prettier pytest tsc vitest tldr touch vi vim wget whatis whereis winget yum zip`),
])
