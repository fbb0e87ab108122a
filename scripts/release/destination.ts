import type { Package } from '../../generators/package.ts'

/** Where released packages go. It is asked what it already has, which is what lets a release be run again. */
export interface Destination {
  /** As in "publish to …". */
  readonly label: string
  has(pkg: Package, version: string): Promise<boolean>
  /** Returns what to give `dsh plugin add`. */
  put(pkg: Package, version: string, tarball: string): Promise<string>
}
