// A thread that ends its engine process if the host is killed while a query keeps the main thread busy.
import { workerData } from 'node:worker_threads'

setInterval(() => {
  try {
    process.kill(workerData as number, 0)
  } catch {
    process.kill(process.pid, 'SIGKILL')
  }
}, 1000)
