# A template that a lambda returns takes no ~ marks.
import Base
def twice(~n: Nat) -> Nat:
  Nat.add(n, n)
def f() -> Nat:
  (w => w)(twice)(~1n)
