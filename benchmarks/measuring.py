"""What the benchmarks share."""

import time


def fastest(action, times=3):
    """The shortest of several runs, in seconds. The longer ones measure the machine's other work."""
    durations = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        durations.append(time.perf_counter() - start)
    return min(durations)


def report(what, figure, *, at_most=None, at_least=None, unit="", detail=""):
    """Print one line, and return whether the figure is within its bound."""
    is_met = figure <= at_most if at_least is None else figure >= at_least
    bound = f"at most {at_most}" if at_least is None else f"at least {at_least}"
    print(
        f"{'ok  ' if is_met else 'MISS'} {what}: {figure:.3g}{unit} ({bound}){f'; {detail}' if detail else ''}",
        flush=True,
    )
    return is_met
