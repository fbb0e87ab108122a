export const numbered = (count, prefix = 'line') => Array.from({ length: count }, (_, n) => `${prefix} ${n}\n`).join('')

export const manyFiles = (count, name, content = () => 'x\n') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), content(n)]))
