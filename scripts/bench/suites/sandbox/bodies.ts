export const BODIES = {
  add: 'return args.a + args.b',
  csv: `const totals = {}
for (const line of args.csv.split('\\n')) {
  const [, city, , amount] = line.split(',')
  totals[city] = (totals[city] ?? 0) + Number(amount)
}
return totals`,
  rows: 'return args.rows.map((row) => ({ ...row, total: row.price * row.count }))',
}

const CITIES = ['Lisbon', 'Hangzhou', 'Nairobi', 'Lima', 'Oslo']

export function csvOf(bytes: number): string {
  const line = (index: number): string =>
    `${String(index).padStart(8, '0')},${CITIES[index % CITIES.length]},2024-03-${10 + (index % 19)},${(index * 37) % 1000}.25`
  return Array.from({ length: bytes / (line(100).length + 1) }, (_, index) => line(index)).join('\n')
}

export function rowsOf(bytes: number): object[] {
  const row = (id: number): object => ({
    id,
    name: `item ${id}`,
    city: CITIES[id % CITIES.length],
    price: id / 4,
    count: id % 7,
    tags: ['a', 'b'],
  })
  return Array.from({ length: bytes / (JSON.stringify(row(5001)).length + 1) }, (_, id) => row(id))
}
