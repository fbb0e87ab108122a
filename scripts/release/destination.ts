/** A plugin, or the kit itself. */
export interface Releasable {
  /** The npm name. */
  readonly name: string
  /** What its git tags begin with. */
  readonly folder: string
  readonly dir: string
}

/** Where released packages go. It is asked what it already has, which is what lets a release be run again. */
export interface Destination {
  /** As in "publish to …". */
  readonly label: string
  has(pkg: Releasable, version: string): Promise<boolean>
  /** Returns what to give `dsh plugin add`. */
  put(pkg: Releasable, version: string, tarball: string): Promise<string>
}
