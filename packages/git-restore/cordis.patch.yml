# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: dsh-kit-git-restore
      name: "@dsh-kit/git-restore"
