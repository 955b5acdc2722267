"""The rules of Mantis: standard library only, and no I/O."""
