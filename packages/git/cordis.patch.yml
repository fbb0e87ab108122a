# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: tool-git
      name: "@dsh-kit/git"
