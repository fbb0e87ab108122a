/** A function whose code is imported at its first call, so that dsh does not parse it while it boots. */
/* @__NO_SIDE_EFFECTS__ */
export function loadedAtFirstCall<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result | Promise<Result>>,
): (...args: Args) => Promise<Result> {
  let loading: ReturnType<typeof load> | undefined
  return async (...args) => (await (loading ??= load()))(...args)
}
