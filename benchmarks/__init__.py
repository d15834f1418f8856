"""Speed and memory, each beside a baseline in the same run. See docs/benchmarks.md."""
