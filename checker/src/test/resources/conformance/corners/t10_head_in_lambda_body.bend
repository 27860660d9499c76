# A template that is a lambda's body takes no ~ marks outside it.
import Base
def twice(~n: Nat) -> Nat:
  Nat.add(n, n)
def f() -> Nat:
  (w => twice)(0n)(~1n)
