# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: dsh-kit-git-cherry-pick
      name: "@dsh-kit/git-cherry-pick"
