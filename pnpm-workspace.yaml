packages:
  - runtime
  - packages/*

# One copy of each host package, at the root, serves every plugin.
publicHoistPattern:
  - '@deepseek-ai/*'
  # Not a dependency of the root: a git install would follow it to dsh, whose peers take npm minutes to resolve.
  - '@dsh-kit/runtime'

verifyDepsBeforeRun: false
updateNotifier: false

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  koffi: false
  node-pty: false
  protobufjs: false

overrides:
  # Plugins accept a range of hosts, and are developed against this one.
  '@deepseek-ai/dsh-llm': 0.1.0-rc.8
  '@deepseek-ai/dsh-tools': 0.1.0-rc.8
  # dsh 0.1.0-rc.8 does not boot on the newer versions that its ranges allow.
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1
  # npm must be able to read the root manifest, so the link that only pnpm understands is made here.
  dsh-kit: link:.
