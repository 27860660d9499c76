# A template takes ~ marks after an empty call.
import Base
def twice(~n: Nat) -> Nat:
  Nat.add(n, n)
def f() -> Nat:
  twice()(~1n)
