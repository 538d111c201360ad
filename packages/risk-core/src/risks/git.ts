import type { Command } from '../parse/command.ts'
import { mayFit } from '../programs/support/shape.ts'
import type { CommandRule } from './risk.ts'

const pushes = (command: Command, refspec: RegExp) =>
  mayFit(command, 'push !-n') && command.operands.slice(1).some(({ value }) => refspec.test(value))

/** A branch cannot be named like this, or in practice is not: `.`, a wildcard, a folder or a file's extension. */
const LOOKS_LIKE_PATH =
  /^(?:\.|:\/|\/|(?:src|lib|packages)\/)|[*]|\/$|(?:^|\/)(?:Makefile|Dockerfile|Gemfile|LICENSE|README)$|\.(?:svelte|swift|dart|hpp|mod|sum|ini|cfg|conf|csv|svg|png|ps1|tf|gradle|csproj|ipynb|snap|[cm]?[jt]sx?|json|ya?ml|toml|lock|md|txt|py|rb|go|rs|java|kt|cs|c|cc|cpp|h|php|sh|s?css|html|vue|xml|sql)$/

const LOOKS_LIKE_BRANCH = /^(?:feat|feature|fix|bugfix|hotfix|release|chore|origin|upstream|dependabot|renovate)\//

function checksOutPaths(command: Command): boolean {
  if (command.operand(0) !== 'checkout' || command.hasExactly('-b', '-B', '--orphan', '-t', '--track', '-p', '--patch'))
    return false
  const { operands, dashes } = command.parsed
  if (command.has('--pathspec-from-file', '--ours', '--theirs')) return true
  return dashes === undefined
    ? operands.length > 2 || (LOOKS_LIKE_PATH.test(command.operand(1)) && !LOOKS_LIKE_BRANCH.test(command.operand(1)))
    : operands.length > dashes
}

export const gitRules: CommandRule[] = [
  {
    id: 'git/discard-changes',
    level: 'high',
    en: 'Throws away changes that were never committed.',
    zh: '丢弃尚未提交的改动。',
    when: {
      git: (command) =>
        checksOutPaths(command) ||
        mayFit(command, [
          'reset|undo --hard|--merge',
          'checkout -f|--force',
          'switch -f|--force|--discard-changes',
          'restore !-S|--staged|-p|--patch',
          'restore -W|--worktree',
          'checkout-index -f|--force -a|--all',
          'read-tree --reset -u',
          'submodule deinit -f|--force',
          'reset-file|clear|clear-soft',
        ]),
      hg: ['revert', 'update|up|checkout|co -C|--clean'],
      svn: 'revert',
      jj: 'restore',
      'p4 fossil bzr brz': 'revert',
    },
    match: [
      'git reset --hard',
      'git -C app reset HEAD~1 --hard',
      'git checkout -- .',
      'git restore src',
      'git checkout Makefile',
      'PS> git.exe checkout .',
      'svn revert -R .',
    ],
    notMatch: [
      'git reset --soft HEAD~1',
      'git restore --staged a.ts',
      'git checkout -b fix origin/main',
      'git checkout v1.2',
      'git checkout feature/next.js',
    ],
  },
  {
    id: 'git/clean',
    level: 'high',
    deletes: true,
    en: 'Deletes files that version control holds no copy of.',
    zh: '删除未纳入版本控制的文件，且无法恢复。',
    when: {
      git: ['clean -f|--force|-c !-n', 'clean -d|-x|-X !-n|-i|--interactive', 'worktree remove -f|--force'],
      hg: 'purge|clean !-p|--print',
      dvc: 'destroy|gc',
      svn: 'cleanup --remove-unversioned|--remove-ignored',
    },
    match: ['git clean -fdx', 'git worktree remove --force ../fix'],
    notMatch: ['git clean -fdn'],
  },
  {
    id: 'git/force-push',
    level: 'high',
    en: 'Overwrites history on the remote.',
    zh: '覆盖远程仓库的提交历史。',
    when: {
      git: (command) => mayFit(command, 'push -f|--force|--force-with-lease|--mirror !-n') || pushes(command, /^\+./),
    },
    match: ['git push -f', 'git -C app push origin main --force-with-lease', 'git push origin +main'],
    notMatch: ['git push -u origin fix', 'git push --force --dry-run'],
  },
  {
    id: 'git/delete-remote',
    level: 'high',
    deletes: true,
    en: 'Deletes a branch or tag on the remote.',
    zh: '删除远程仓库的分支或标签。',
    when: {
      git: (command) =>
        mayFit(command, ['push -d|--delete|--prune !-n', 'delete-branch|delete-tag|unpublish']) ||
        pushes(command, /^:./),
    },
    match: ['git push origin --delete old', 'git push origin :old'],
    notMatch: ['git push origin fix:main'],
  },
  {
    id: 'git/drop-work',
    level: 'high',
    deletes: true,
    en: 'Deletes a stash, an unmerged branch, or the records that could bring one back.',
    zh: '删除 stash、未合并的分支，或用于找回它们的记录。',
    when: {
      git: [
        'stash drop|clear',
        'branch -D',
        'branch -d|--delete -f|--force',
        'reflog expire|delete|drop !-n',
        'update-ref -d',
      ],
      hg: 'strip',
    },
    match: [
      'git stash clear',
      'git branch -D spike',
      'git branch --delete --force spike',
      'git reflog expire --expire=now --all',
    ],
    notMatch: ['git branch -d merged', 'git stash pop'],
  },
  {
    id: 'git/rewrite-history',
    level: 'high',
    en: "Rewrites the repository's whole history.",
    zh: '重写仓库的全部提交历史。',
    when: { git: 'filter-branch|filter-repo|obliterate !--analyze', 'git-filter-repo bfg': '!--analyze' },
    match: ['git filter-repo --path secrets --invert-paths'],
    notMatch: ['git rebase main'],
  },
  {
    id: 'git/delete',
    level: 'medium',
    deletes: true,
    en: 'Deletes files, a branch or a tag through git.',
    zh: '通过 git 删除文件、分支或标签。',
    when: {
      git: [
        'rm !-n',
        'clean !-n',
        'branch|tag|replace -d|--delete',
        'worktree|remote|notes|lfs remove|rm|prune !-n',
        'gc --prune',
        'fetch|pull -p|--prune|-P|--prune-tags',
        'push --mirror',
        'symbolic-ref -d|--delete',
        'prune !-n',
        'delete-*',
      ],
      gh: 'pr merge|close -d|--delete-branch',
    },
    match: ['git rm old.ts', 'git tag -d v1'],
    notMatch: ['git commit -m "delete it"'],
  },
]
