# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: dsh-custom-tool
      name: "@dsh-kit/custom-tool"
