# A template takes ~ marks past a dropped type.
import Base
def twice(~n: Nat) -> Nat:
  Nat.add(n, n)
def f() -> Nat:
  (twice : Nat)(~1n)
