# Emitted from tool.yml. Change that file and run `pnpm generate sync`.
- insert:
    - id: tool-json
      name: "@dsh-kit/json"
