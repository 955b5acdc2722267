"""The rules and the built-in bots a second time, compiled. Importing any module here loads Numba."""
