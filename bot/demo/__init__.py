"""A local Discord and a web page onto it, for the demo, the tests and the benchmarks."""
