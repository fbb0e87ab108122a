# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: dsh-kit-git-blame
      name: "@dsh-kit/git-blame"
