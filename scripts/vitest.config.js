// Plain JavaScript, because Node loads it from under node_modules in an author's workspace.
export default {
  test: {
    exclude: ['**/node_modules/**', '.*/**'],
    maxWorkers: '100%',
    // Generous, because many tests start the real dsh. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    server: { deps: { inline: [/dsh-kit\/runtime\//] } },
  },
}
