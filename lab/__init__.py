"""Tools for developers: the arena, the solver and benchmarks. None of it is shipped to the browser."""
