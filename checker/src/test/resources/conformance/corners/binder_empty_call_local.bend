# x() is x where x is a local, so it may be bound again.
import Base
def f(y: Nat) -> Nat -> Nat:
  y() => y
