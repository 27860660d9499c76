# x() is a top-level name where x is no local, so it is no binder.
import Base
def f() -> Nat -> Nat:
  y() => y
