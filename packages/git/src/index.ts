// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { loadBundle } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startWithSettingsPage } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import * as git_status_plugin from '../../git-status/src/index.ts'
import * as git_diff_plugin from '../../git-diff/src/index.ts'
import * as git_log_plugin from '../../git-log/src/index.ts'
import * as git_show_plugin from '../../git-show/src/index.ts'
import * as git_blame_plugin from '../../git-blame/src/index.ts'
import * as git_branch_plugin from '../../git-branch/src/index.ts'
import * as git_remote_plugin from '../../git-remote/src/index.ts'
import * as git_stage_plugin from '../../git-stage/src/index.ts'
import * as git_unstage_plugin from '../../git-unstage/src/index.ts'
import * as git_commit_plugin from '../../git-commit/src/index.ts'
import * as git_stash_plugin from '../../git-stash/src/index.ts'
import * as git_checkout_plugin from '../../git-checkout/src/index.ts'
import * as git_restore_plugin from '../../git-restore/src/index.ts'
import * as git_merge_plugin from '../../git-merge/src/index.ts'
import * as git_revert_plugin from '../../git-revert/src/index.ts'
import * as git_cherry_pick_plugin from '../../git-cherry-pick/src/index.ts'
import * as git_tag_plugin from '../../git-tag/src/index.ts'
import * as git_worktree_plugin from '../../git-worktree/src/index.ts'
import * as git_fetch_plugin from '../../git-fetch/src/index.ts'
import * as git_pull_plugin from '../../git-pull/src/index.ts'
import * as git_push_plugin from '../../git-push/src/index.ts'
import * as git_undo_plugin from '../../git-undo/src/index.ts'
import * as git_gate_plugin from '../../git-gate/src/index.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  workDir: {
    type: 'string',
    default: '',
    description: "Where to look for the repository, in place of the agent's workspace.",
  },
  gitPath: { type: 'string', default: 'git', description: 'The git program.' },
  snapshotMaxMb: {
    type: 'integer',
    minimum: 1,
    default: 2000,
    description: 'The most space that the snapshots for git_undo take in the DSH home, in megabytes.',
  },
  snapshotMaxDays: { type: 'integer', minimum: 1, default: 14, description: 'How long git_undo can undo a call.' },
  destructivePolicy: {
    type: 'string',
    enum: ['deny', 'ask', 'allow'],
    default: 'deny',
    description: 'What happens to a destructive action. With nobody to ask, ask denies.',
  },
  rules: {
    type: 'object',
    additionalProperties: { type: 'string', enum: ['deny', 'ask', 'allow'] },
    default: {},
    description: 'Overrides of destructivePolicy, by rule id: deny, ask or allow.',
  },
  timeoutMs: {
    type: 'integer',
    minimum: 1,
    maximum: 86400000,
    default: 120000,
    description: 'How long git and its hooks may run in one call.',
  },
  maxOutputBytes: {
    type: 'integer',
    minimum: 4000,
    default: 30000,
    description: 'The most text that the model gets from one call.',
  },
  diffContextLines: { type: 'integer', description: 'The default of contextLines.', default: 3, minimum: 0 },
  logMaxCommits: { type: 'integer', description: 'The default of maxCount.', default: 20 },
  extraDestructivePatterns: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'Case-insensitive regular expressions on the raw command. Their rule ids are extra-1, extra-2 and so on.',
  },
  extraShellTools: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'The names of more tools that run shell commands.',
  },
  tools: {
    type: 'array',
    items: { type: 'string' },
    description: 'The names of the tools to register. Left out, all are. Members without tools, such as gates, stay on.',
  },
}

export const name = 'tool-git'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

export const members: object[] = [
  git_status_plugin,
  git_diff_plugin,
  git_log_plugin,
  git_show_plugin,
  git_blame_plugin,
  git_branch_plugin,
  git_remote_plugin,
  git_stage_plugin,
  git_unstage_plugin,
  git_commit_plugin,
  git_stash_plugin,
  git_checkout_plugin,
  git_restore_plugin,
  git_merge_plugin,
  git_revert_plugin,
  git_cherry_pick_plugin,
  git_tag_plugin,
  git_worktree_plugin,
  git_fetch_plugin,
  git_pull_plugin,
  git_push_plugin,
  git_undo_plugin,
  git_gate_plugin,
]

const tools: string[] = [
  'git_status',
  'git_diff',
  'git_log',
  'git_show',
  'git_blame',
  'git_branch',
  'git_remote',
  'git_stage',
  'git_unstage',
  'git_commit',
  'git_stash',
  'git_checkout',
  'git_restore',
  'git_merge',
  'git_revert',
  'git_cherry_pick',
  'git_tag',
  'git_worktree',
  'git_fetch',
  'git_pull',
  'git_push',
  'git_undo',
]

function load(ctx: Context, config: PluginConfig): Promise<void> {
  return loadBundle(ctx, { name, members, tools }, config)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  const page = [
    {
      key: 'destructivePolicy',
      labels: {
        en: {
          title: 'Destructive policy',
          description: 'What happens to a destructive action. With nobody to ask, ask denies.',
        },
        zh: { title: '破坏性操作的处理方式', description: 'deny 拒绝，ask 先询问，allow 允许。无人可询问时，ask 等同于拒绝。' },
      },
    },
    {
      key: 'rules',
      labels: {
        en: { title: 'Rules', description: 'Overrides of destructivePolicy, by rule id: deny, ask or allow.' },
        zh: { title: '单条规则', description: '为单条规则指定处理方式，优先于总的处理方式。' },
      },
      knownKeys: {
        'push-force': 'git push --force, git push --force-with-lease, git push --mirror, git push <remote> +<ref>',
        'push-delete': 'git push --delete, git push --prune, git push <remote> :<ref>',
        'reset-hard': 'git reset --hard, git read-tree --reset -u',
        'clean-force': 'git clean --force, echo 1 | git clean -i',
        'branch-delete': 'git branch -D, git branch --delete --force',
        'branch-delete-merged': 'git branch -d',
        'tag-delete': 'git tag -d',
        'update-ref-delete': 'git update-ref -d, git update-ref --stdin',
        'ref-overwrite': 'git branch -f <name>, git branch -M <name>, git branch -C <name>, git checkout -B <name>, git switch -C <name>, git worktree add -B <name> <path>, git tag -f <name>, git update-ref refs/heads/<branch> <commit>, git fetch <remote> +<ref>:<branch>',
        rebase: 'git rebase, git rebase --skip',
        'pull-rebase': 'git pull --rebase, git -c pull.rebase=true pull',
        'commit-amend': 'git commit --amend',
        'checkout-discard': 'git checkout -- <path>, git checkout <path>, git checkout <commit> <path>, git checkout --patch',
        'checkout-dot': 'git checkout .',
        'checkout-force': 'git checkout --force, git checkout-index --force, git submodule update --force',
        'switch-force': 'git switch --force, git switch --discard-changes',
        'restore-discard': 'git restore <path>, git restore --worktree',
        'rm-force': 'git rm -r, git rm --force, git mv --force <path> <existing>',
        'stash-destroy': 'git stash drop, git stash clear',
        'worktree-force': 'git worktree remove --force, git submodule deinit --force',
        'purge-recovery': 'git reflog expire, git reflog delete, git reflog drop, git gc --prune=now, git prune',
        'filter-history': 'git filter-branch, git filter-repo, git lfs migrate import, git lfs migrate export',
        'unsaved-work': 'any git command that endangers such files',
      },
    },
    {
      key: 'extraDestructivePatterns',
      labels: {
        en: {
          title: 'Extra destructive patterns',
          description: 'Case-insensitive regular expressions on the raw command. Their rule ids are extra-1, extra-2 and so on.',
        },
        zh: { title: '额外的破坏性命令', description: '匹配原始命令的正则表达式，不区分大小写。其规则 id 依次为 extra-1、extra-2 等。' },
      },
    },
  ]
  return startWithSettingsPage(ctx, config, { name, settings, openData: openPluginData, page, load })
}
