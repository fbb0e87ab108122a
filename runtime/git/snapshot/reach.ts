// What a git command may do. It decides what is saved beyond the usual, and what must be.

/** From the most to the least likely to be somebody's work. */
export const FILE_KINDS = ['edited', 'untracked', 'ignored'] as const
export type FileKind = (typeof FILE_KINDS)[number]

export interface Fetch {
  /** Left out, git chooses. */
  readonly remote: string | undefined
  readonly fromAll: boolean
  /** The remote's refs that the command names. */
  readonly refs: readonly string[]
  readonly isShallow: boolean
}

export interface Reach {
  /** Where git runs. */
  readonly folder: string
  /** Set when it leaves the files alone, and with `refs` the index too, unless a hook does otherwise. */
  readonly touchesOnly?: 'refs' | 'index'
  /** The hooks that it runs beside those of any write. */
  readonly hooks?: readonly string[]
  /** The kinds of file that it may discard. */
  readonly discards?: readonly FileKind[]
  /** Limits what it discards or stages to these absolute paths. */
  readonly within?: readonly string[]
  /** Set when it spares what lies directly in the root. */
  readonly sparesRoot?: boolean
  /** Words that may name commits whose files it writes, over whatever is there. */
  readonly revisions?: readonly string[]
  /** Set when an earlier command may change what those words mean. */
  readonly mayShift?: boolean
  /** Words that may name commits to which it points a ref. */
  readonly targets?: readonly string[]
  /** Set when it also writes the commits between those and HEAD. */
  readonly replays?: boolean
  /** What is fetched, by it or by an earlier command, before the revisions are read. */
  readonly fetches?: readonly Fetch[]
  /** Whether it moves submodules: along with the checkout, alone to their recorded commits, or to their remotes' newest. */
  readonly submodules?: 'too' | 'only' | 'newest'
  /** The stash that it applies, as in `stash@{0}`. */
  readonly appliesStash?: string
  /** The names of files that it writes as it would those of a commit. */
  readonly writes?: readonly string[]
  /** Absolute paths that it overwrites. */
  readonly overwrites?: readonly string[]
  /** Absolute paths that it moves, with the ignored files in them, to or into the last of them. */
  readonly moves?: readonly string[]
  /** The linked worktree that it removes, as the command names it. */
  readonly removesWorktree?: string
  /** Set when it may write files that the index then does not show: as git does, by replacing them, or in any way. */
  readonly bypassesIndex?: 'replacing' | 'anyhow'
  /** Set when other programs in the same command may write files too. */
  readonly hasCompany?: boolean
  /** Set when an earlier command may have changed which files are ignored. */
  readonly followsCheckout?: boolean
  /** Set when it may delete objects that no ref holds. */
  readonly prunes?: boolean
  readonly dropsReflogs?: boolean
  readonly pushes?: boolean
  /** Set when what it writes to the repository's config stays true after an undo. */
  readonly keepsConfig?: boolean
  /** Names what it removes and no snapshot holds. */
  readonly beyondSaving?: string
  /** Set when all that it takes out of the index or the stash list lives on in the files. */
  readonly movesWork?: boolean
}

export type Effect = Omit<Reach, 'folder'>

/** For a command about which nothing is known. */
export const ANY_EFFECT: Effect = { bypassesIndex: 'anyhow', revisions: ['@{upstream}'], dropsReflogs: true }
