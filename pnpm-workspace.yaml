packages:
  # Named so that changesets can version the kit itself.
  - .
  - runtime
  - packages/*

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

# The host packages that the kit imports. package.json names them as optional peers, and `init` gives a workspace these
# versions. They are no dependencies there, because npm reads that when it installs the kit and cannot resolve dsh's peers.
packageExtensions:
  dsh-kit:
    dependencies:
      '@deepseek-ai/cordis': 4.0.1
      '@deepseek-ai/dsh': 0.1.0-rc.8
      '@deepseek-ai/dsh-agent': 0.1.0-rc.8
      '@deepseek-ai/dsh-fs-local': 0.1.0-rc.8
      '@deepseek-ai/dsh-llm': 0.1.0-rc.8
      '@deepseek-ai/dsh-sandbox': 0.1.0-rc.8
      '@deepseek-ai/dsh-sandbox-local': 0.1.0-rc.8
      '@deepseek-ai/dsh-sandbox-policy': 0.1.0-rc.8
      '@deepseek-ai/dsh-scope': 0.1.0-rc.8
      '@deepseek-ai/dsh-session': 0.1.0-rc.8
      '@deepseek-ai/dsh-session-projection': 0.1.0-rc.8
      '@deepseek-ai/dsh-subprocess-local': 0.1.0-rc.8
      '@deepseek-ai/dsh-system-prompt': 0.1.0-rc.8
      '@deepseek-ai/dsh-tool-call-timeout-policy': 0.1.0-rc.8
      '@deepseek-ai/dsh-tools': 0.1.0-rc.8
      '@deepseek-ai/dsh-user-approval': 0.1.0-rc.8
      '@deepseek-ai/schemastery': 3.18.1
      '@dsh-kit/runtime': workspace:*
