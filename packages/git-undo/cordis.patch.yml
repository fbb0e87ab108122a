# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: dsh-kit-git-undo
      name: "@dsh-kit/git-undo"
